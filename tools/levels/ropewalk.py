"""The Ropewalk: from drone to rope to drone, with nothing underfoot."""
from course_parts.branches import fork, join_by_rope, star_aside
from course_parts.harbour import HARBOUR, drone_to_rope
from course_parts.publish import publish
from course_parts.trail import Trail

trail = Trail(HARBOUR, ground=None, heading=60)
trail.start()
trail.hint("Hook the drone, and ride its rope", "aim")
drone_to_rope(trail, 380, 220, 620, 150)
trail.go(60, z=-70)
trail.landing(safe=True, radius=140)
fork(trail, 70)
drone_to_rope(trail, 380, 220, 560, 140, 15)
drone_to_rope(trail, 400, 170, 560, 160, 25)
trail.go(60, z=-70)
trail.landing(90, radius=140)
star_aside(trail, -45)
drone_to_rope(trail, 380, 200, 560, 160, 25)
drone_to_rope(trail, 400, 150, 520, 160, 25)
trail.go(60, z=-70)
trail.landing(-90, safe=True, radius=140)
join_by_rope(trail)
drone_to_rope(trail, 400, 240, 520, 130, -20)
drone_to_rope(trail, 440, 200, 760, 260, 20)
trail.go(80, z=-70)
trail.finish(radius=190)
publish(trail, "ropewalk", "The Ropewalk", 12)
