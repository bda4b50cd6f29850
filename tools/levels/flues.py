"""The Flues: up the inside of each chimney, and down by rope or roof to the foot of the next."""
from course_parts.beacon import BEACON, flue, rope, sea_walls
from course_parts.branches import join_by_springs, leave, star_below
from course_parts.publish import publish
from course_parts.trail import RIGHT, Trail
from course_parts.walls import roof

trail = Trail(BEACON, ground=-300, heading=20)
trail.start()
trail.hint("Run up the wall, then kick from side to side", "jump")
flue(trail, 250)
rope(trail, 700, 200)
trail.landing(radius=120, run=80)
flue(trail, 330, 45, safe=True, width=76)
leave(trail)
roof(trail, "stone_slate", 520)
trail.landing(45, radius=130, run=160, safe=True)
star_below(trail, -75)
sea_walls(trail, RIGHT, 1)
trail.landing(45, "boost", 150, run=260, safe=True)
flue(trail, 240, 67.5, width=112)
rope(trail, 600, 200)
trail.landing(-45, safe=True, run=80)
join_by_springs(trail)
trail.hint("Run in. The heat throws you up", "move")
flue(trail, 460, -45, lit=True, width=120)
rope(trail, 1100, 400)
trail.finish(run=100)
publish(trail, "flues", "The Flues")
