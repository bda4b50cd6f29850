"""The Breakwater: from wall to wall over the sea, in longer and longer chains."""
from course_parts.beacon import BEACON, sea_walls
from course_parts.branches import fork, join_by_stones, star_in_a_niche
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail

trail = Trail(BEACON, ground=-300, heading=20)
trail.start()
trail.hint("Run along the wall, and jump again to boost", "jump")
sea_walls(trail, LEFT, 1)
trail.landing(by="boost", radius=140, run=120)
sea_walls(trail, RIGHT, 2)
trail.landing(by="boost", radius=150, run=200, safe=True)
fork(trail, -80)
sea_walls(trail, LEFT, 2, rise=24)
trail.landing(-67.5, "boost", 150, run=320)
star_in_a_niche(trail, 45)
sea_walls(trail, LEFT, 1, swell=24)
trail.landing(-45, "boost", 150, run=200, safe=True)
sea_walls(trail, RIGHT, 2, rise=-20, swell=16)
trail.landing(45, "boost", 150, run=220, safe=True)
join_by_stones(trail)
sea_walls(trail, RIGHT, 3)
trail.finish("boost", radius=190, run=200)
publish(trail, "breakwater", "The Breakwater")
