"""The Pendulums: the only walls to run along are swinging."""
from course_parts.branches import join_by_rope, leave, star_below
from course_parts.clock_town import CLOCK_TOWN, bob, cradle
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from course_parts.walls import step_up

trail = Trail(CLOCK_TOWN, ground=-460, heading=150)
trail.start()
trail.hint("Jump at the bob, and run along it", "jump")
bob(trail, LEFT, 0, 3)
trail.landing(radius=120)
cradle(trail)
trail.landing(radius=120)
trail.landing(by="run_up", face=step_up(trail), safe=True)
leave(trail)
bob(trail, LEFT, 0.25, 4)
trail.landing(-22.5, radius=130)
star_below(trail, 80)
cradle(trail, 0.5)
trail.landing(-45, radius=130)
bob(trail, LEFT, 0.5, 4)
trail.go(-20, z=-20)
trail.landing(-22.5, safe=True, run=80)
bob(trail, RIGHT, 0.75, 4)
trail.landing(-67.5, radius=130, run=60)
cradle(trail, 0.25)
trail.landing(45, safe=True)
join_by_rope(trail)
cradle(trail, 0.75)
trail.landing(radius=130)
bob(trail, RIGHT, 0, 4)
trail.go(0, z=-20)
bob(trail, LEFT, 0.1, 3, reach=70)
trail.go(-40, z=-40)
trail.finish(run=60)
publish(trail, "pendulums", "The Pendulums", 12)
