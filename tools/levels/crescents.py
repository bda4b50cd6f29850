"""The Crescents: the streets have fallen, so each bend is run along the house fronts."""
from course_parts.branches import join_by_walls, leave, star_in_a_niche
from course_parts.clock_town import CLOCK_TOWN, crescent, gap_by_a_house
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from course_parts.walls import roof, step_up
from observatory.finishes import ROOF

trail = Trail(CLOCK_TOWN, ground=-560, heading=90)
trail.start()
trail.hint("Jump at the curved wall, and hold on", "jump")
crescent(trail, 90)
trail.landing(radius=120)
crescent(trail, -90)
trail.landing(safe=True, run=60)
leave(trail)
gap_by_a_house(trail, LEFT)
trail.landing(radius=120, run=60)
trail.landing(by="run_up", face=step_up(trail), radius=130)
crescent(trail, -67.5, 340)
trail.landing(radius=120)
star_in_a_niche(trail, 80)
roof(trail, ROOF)
trail.landing(radius=130, safe=True)
crescent(trail, -112.5, 200, -60)
trail.landing(radius=130, run=180)
gap_by_a_house(trail, LEFT, 420)
trail.landing(22.5, safe=True, run=60)
join_by_walls(trail)
crescent(trail, 90, 260)
trail.landing(radius=120, run=110)
gap_by_a_house(trail, RIGHT, 340)
trail.landing(radius=120)
crescent(trail, 67.5, 380)
trail.finish(run=60)
publish(trail, "crescents", "The Crescents", 14)
