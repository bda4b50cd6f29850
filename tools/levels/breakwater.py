"""The Breakwater: from wall to wall over the sea, in longer and longer chains."""
from course_parts.beacon import BEACON, sea_walls
from course_parts.branches import fork, join_by_stones, star_aside
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail

trail = Trail(BEACON, ground=-260, heading=350)
trail.start()
trail.hint("Run along the wall, and jump again to boost", "jump")
sea_walls(trail, LEFT, 1)
trail.landing(by="boost")
sea_walls(trail, RIGHT, 2)
trail.landing(safe=True)
fork(trail, -70)
sea_walls(trail, LEFT, 2, rise=24)
trail.landing(-90)
star_aside(trail, 45)
sea_walls(trail, LEFT, 2, swell=20)
trail.landing(-45)
sea_walls(trail, LEFT, 1, swell=30)
trail.landing(-45)
sea_walls(trail, RIGHT, 1)
trail.landing(90, safe=True)
join_by_stones(trail)
sea_walls(trail, RIGHT, 4, rise=12)
trail.finish()
publish(trail, "breakwater", "The Breakwater")
