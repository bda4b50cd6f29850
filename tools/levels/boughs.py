"""The Boughs: from tree to tree on the pickers' swings."""
from course_parts.branches import fork, join_by_pad, star_in_a_niche
from course_parts.orchard import ORCHARD, boughs, ivy
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail

trail = Trail(ORCHARD, ground=-400, heading=80)
trail.start()
trail.hint("Jump to the bar. Jump again on the upswing", "jump")
boughs(trail, LEFT, 1)
trail.landing(radius=130)
boughs(trail, RIGHT, 2)
trail.landing(radius=150, safe=True)
fork(trail, -60)
boughs(trail, LEFT, 2, rise=-36)
trail.landing(-45, radius=140)
star_in_a_niche(trail, 60)
trail.landing(by="climb", face=ivy(trail, 220), safe=True)
boughs(trail, LEFT, 1, sway=10)
trail.landing(-90, radius=140)
trail.landing(by="climb", face=ivy(trail, 200), safe=True)
boughs(trail, LEFT, 2, rise=-50)
trail.landing(45, radius=150, safe=True)
join_by_pad(trail, 1.7)
boughs(trail, RIGHT, 2, rise=16)
trail.landing(radius=140)
boughs(trail, LEFT, 2, rise=-20)
trail.finish(radius=180)
publish(trail, "boughs", "The Boughs", 7)
