"""The Cider Presses: their screws turn under whoever climbs them."""
from course_parts.branches import fork, join_by_pad, star_below
from course_parts.orchard import ORCHARD, boughs, pomace, ram, screw
from course_parts.publish import publish
from course_parts.trail import RIGHT, Trail

trail = Trail(ORCHARD, ground=-420, heading=40)
trail.start()
trail.hint("Jump to the screw, and grab it", "grab")
screw(trail, 200, 10)
trail.go(130, z=-30)
trail.landing(safe=True)
fork(trail, 70)
screw(trail, 330, -14, 45, foot=150, head=84)
pomace(trail, 150, 90)
trail.landing(90, radius=130, run=220, safe=True)
star_below(trail, -45)
ram(trail, 170)
trail.go(120, z=-110)
trail.landing(-22.5, safe=True, run=80)
join_by_pad(trail, 1.7)
boughs(trail, RIGHT, 1)
trail.landing(-45, radius=140, safe=True)
screw(trail, 200, 24, foot=80, head=110)
trail.go(150, z=-60)
trail.finish()
publish(trail, "presses", "The Cider Presses", 10)
