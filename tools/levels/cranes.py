"""The Cranes: hook each swinging load, and shoot from it to the next."""
from course_parts.branches import fork, join_by_pad, star_below
from course_parts.harbour import HARBOUR, STONE, crane, ring
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail

trail = Trail(HARBOUR, ground=None, heading=100)
trail.start()
trail.hint("Hold aim, and jump to shoot", "aim")
crane(trail, LEFT, 420, 110, swing=3)
trail.go(130, z=-40)
trail.landing()
crane(trail, RIGHT, 480, 100, swing=8)
trail.go(140, z=-60)
trail.landing(safe=True)
fork(trail, 70)
crane(trail, RIGHT, 440, 100, 30, hoist=60)
crane(trail, RIGHT, 480, 90, 30, swing=7)
trail.go(100, z=-80)
trail.landing(45, radius=170, safe=True)
star_below(trail, -45)
crane(trail, RIGHT, 460, 100, 30, swing=12)
crane(trail, LEFT, 460, 90, 30, hoist=70)
trail.go(140, z=-110)
trail.landing(-45, safe=True)
join_by_pad(trail, 1.9)
crane(trail, LEFT, 520, 100, -30, swing=10)
trail.finish("hook", face=STONE, hook=ring(trail, 600, 140))
publish(trail, "cranes", "The Cranes", 10)
