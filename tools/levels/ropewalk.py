"""The Ropewalk: each rope ends in something new, with nothing underfoot."""
from course_parts.branches import join_by_rope, leave, star_below
from course_parts.harbour import HARBOUR, STONE, drone_to_rope, gasbag, ring, rope
from course_parts.publish import publish
from course_parts.trail import Trail

trail = Trail(HARBOUR, ground=None, heading=60)
trail.start()
trail.hint("Hook the drone, and ride its rope", "aim")
drone_to_rope(trail, 380, 220, 620, 150)
trail.go(60, z=-70)
trail.landing(safe=True, radius=140, run=60)
leave(trail)
rope(trail, 0, 96, 520, 130)
rope(trail, 50, 10, 560, 200)
trail.go(80, z=-70)
trail.landing(90, radius=150, run=200, safe=True)
star_below(trail, -45)
drone_to_rope(trail, 380, 220, 560, 150, 20)
gasbag(trail, 240, 170)
trail.go(300, z=110)
trail.landing(67.5, radius=160, run=340, safe=True)
trail.hint("As this rope ends, hook the next drone", "aim")
drone_to_rope(trail, 380, 200, 560, 160, 15)
drone_to_rope(trail, 400, 150, 520, 160, 25)
trail.go(60, z=-70)
trail.landing(-90, safe=True, radius=140, run=100)
join_by_rope(trail)
trail.hint("At the rope's end, hook the tower's ring", "aim")
drone_to_rope(trail, 400, 240, 900, 320, -20)
trail.finish("hook", face=STONE, hook=ring(trail, 620, 60))
publish(trail, "ropewalk", "The Ropewalk", 12)
