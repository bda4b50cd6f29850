"""The Cider Presses: their screws turn under whoever climbs them."""
from course_parts.branches import fork, join_by_pad, star_aside
from course_parts.orchard import ORCHARD, screw
from course_parts.publish import publish
from course_parts.trail import Trail

trail = Trail(ORCHARD, ground=-420, heading=40)
trail.start()
trail.hint("Jump to the screw, and grab it", "grab")
screw(trail, 200, 10)
trail.go(130, z=-30)
trail.landing(safe=True)
fork(trail, 70)
screw(trail, 330, -14, 45, foot=150, head=84)
trail.go(140, z=-90)
trail.landing(45)
star_aside(trail, -45)
screw(trail, 200, 24, 45, foot=80, head=110)
trail.go(140, z=-90)
trail.landing(safe=True)
join_by_pad(trail, 1.7)
screw(trail, 200, -24, -45)
screw(trail, 220, 16, gap=110, foot=130, head=90)
trail.go(160, z=-60)
trail.finish()
publish(trail, "presses", "The Cider Presses", 10)
