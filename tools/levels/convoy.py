"""The Convoy: board each ship by its stern, and leave it by the bow."""
from course_parts.branches import fork, join_by_stones, star_in_a_niche
from course_parts.harbour import HARBOUR, ship
from course_parts.publish import publish
from course_parts.trail import Trail

trail = Trail(HARBOUR, ground=None, heading=140)
trail.start()
trail.hint("Hook the ring on the stern", "aim")
ship(trail, 460, 90)
trail.go(130, z=-40)
trail.landing(safe=True)
fork(trail, -75)
ship(trail, 420, 90, -40, boom=True, phase=0.25)
ship(trail, 420, 70, -20, phase=0.5)
trail.go(140, z=-110)
trail.landing(-90)
star_in_a_niche(trail, 45)
ship(trail, 440, 90, -20, boom=True, phase=0.75)
trail.go(160, z=-110)
trail.landing(90, safe=True)
join_by_stones(trail)
ship(trail, 480, 100, 25, phase=0.25)
ship(trail, 560, 80, boom=True, phase=0.5)
trail.go(170, z=-70)
trail.finish()
publish(trail, "convoy", "The Convoy", 10)
