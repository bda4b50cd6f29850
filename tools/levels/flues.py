"""The Flues: up the inside of each chimney, and down a rope to the foot of the next."""
from course_parts.beacon import BEACON, flue, rope
from course_parts.branches import fork, join_by_pad, star_aside
from course_parts.publish import publish
from course_parts.trail import Trail

trail = Trail(BEACON, ground=-300, heading=20)
trail.start()
trail.hint("Run up the wall, then kick from side to side", "jump")
flue(trail, 270)
rope(trail, 700, 200)
trail.landing(radius=90)
flue(trail, 290, 45, safe=True)
fork(trail, 90)
rope(trail, 700, 240)
trail.landing(45, radius=90)
flue(trail, 280, 45)
star_aside(trail, -45)
trail.go(120)
flue(trail, 290, 45)
rope(trail, 900, 440)
trail.landing(safe=True)
join_by_pad(trail, 1.5)
flue(trail, 340, -45)
rope(trail, 1100, 340)
trail.finish()
publish(trail, "flues", "The Flues")
