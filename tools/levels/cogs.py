"""The Cogs: across the town clock's gear train, where each wheel turns against the last."""
from course_parts.branches import fork, join_by_pad, star_below
from course_parts.clock_town import CLOCK_TOWN, clock_floor, cog
from course_parts.publish import publish
from course_parts.trail import Trail
from course_parts.walls import step_up

trail = Trail(CLOCK_TOWN, ground=-320, heading=120)
trail.start()
cog(trail, 160, 20)
cog(trail, 110, -32, rise=24)
trail.go(130)
trail.landing(radius=90)
trail.landing(45, "run_up", face=step_up(trail), safe=True)
fork(trail, 90)
cog(trail, 170, 28, 0)
cog(trail, 100, -48, 45, gap=140, rise=-30)
trail.hint("Jump the clock's hands", "jump")
clock_floor(trail, -50, 45, 150)
cog(trail, 120, 44, 45, gap=140, rise=24)
trail.go(120)
trail.landing(radius=116)
star_below(trail, -90)
trail.landing(45, "run_up", face=step_up(trail), safe=True)
join_by_pad(trail, 1.5)
cog(trail, 100, -50, gap=140, rise=-20)
cog(trail, 110, 50, -45, gap=140, rise=-20)
cog(trail, 150, -40, gap=150, rise=-20)
trail.go(110)
trail.landing(radius=150)
trail.finish("run_up", face=step_up(trail, 142))
publish(trail, "cogs", "The Cogs")
