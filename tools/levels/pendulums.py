"""The Pendulums: the only walls to run along are swinging."""
from course_parts.branches import fork, join_by_rope, star_aside
from course_parts.clock_town import CLOCK_TOWN, bob, cradle
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from course_parts.walls import step_up

trail = Trail(CLOCK_TOWN, ground=-460, heading=150)
trail.start()
trail.hint("Jump at the bob, and run along it", "jump")
bob(trail, LEFT, 0, 3)
trail.landing()
cradle(trail)
trail.landing(radius=90)
trail.landing(by="run_up", face=step_up(trail), safe=True)
fork(trail, -60)
bob(trail, LEFT, 0.25)
trail.landing(-45)
star_aside(trail, 45)
cradle(trail, 0.5)
trail.landing(-45)
bob(trail, LEFT, 0.5, 6)
trail.landing(-45)
bob(trail, RIGHT, 0.75, 6)
trail.landing(-45)
cradle(trail, 0.25)
trail.landing(45, safe=True)
join_by_rope(trail)
cradle(trail, 0.75)
trail.landing()
bob(trail, RIGHT, 0)
trail.go(-50)
bob(trail, LEFT, 0.1)
trail.go(60, -50)
trail.finish()
publish(trail, "pendulums", "The Pendulums", 12)
