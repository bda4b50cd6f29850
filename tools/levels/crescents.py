"""The Crescents: the streets have fallen, so each bend is run along the house fronts."""
from course_parts.branches import fork, join_by_stones, star_aside
from course_parts.clock_town import CLOCK_TOWN, crescent, gap_by_a_house
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from course_parts.walls import step_up

trail = Trail(CLOCK_TOWN, ground=-420, heading=90)
trail.start()
trail.hint("Jump at the curved wall, and hold on", "jump")
crescent(trail, 90)
trail.landing()
crescent(trail, -90)
trail.landing(radius=90)
trail.landing(by="run_up", face=step_up(trail), safe=True)
fork(trail, -35)
gap_by_a_house(trail, LEFT)
trail.landing()
crescent(trail, -90, 300)
trail.landing(radius=90)
gap_by_a_house(trail, LEFT, 340)
trail.landing(radius=90)
star_aside(trail, 90)
trail.landing(by="run_up", face=step_up(trail))
crescent(trail, -112.5, 220, -50)
trail.landing()
gap_by_a_house(trail, LEFT, 380)
trail.landing(22.5, safe=True)
join_by_stones(trail)
crescent(trail, 90, 300, -40)
trail.landing(radius=90)
trail.landing(by="run_up", face=step_up(trail, 136))
crescent(trail, 67.5, 400, -40)
trail.landing()
gap_by_a_house(trail, RIGHT, 400)
trail.finish()
publish(trail, "crescents", "The Crescents", 14)
