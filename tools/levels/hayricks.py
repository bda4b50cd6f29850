"""The Hayricks: from one sprung canvas to the next, across the harvest."""
from course_parts.branches import join_by_springs, leave, star_at
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from course_parts.windmills import WINDMILLS, barn_door, canvas, leap_off

trail = Trail(WINDMILLS, ground=-480, heading=330)
trail.start()
trail.hint("Hold jump to bounce higher", "jump")
canvas(trail, 250, 130)
trail.go(220, z=100)
trail.landing(radius=120, run=220)
canvas(trail, 260, 130)
canvas(trail, 440, 0, radius=160)
trail.go(220, z=150)
trail.landing(safe=True, run=240)
leave(trail)
trail.hint("On the panel, press duck and jump together", "duck")
barn_door(trail, RIGHT)
canvas(trail, 170, 170, by="dive,bounce", radius=120)
canvas(trail, 440, 0, radius=176)
trail.go(300, z=150)
trail.landing(67.5, safe=True, radius=150, run=280)
canvas(trail, 290, 140, 15, sway=40, radius=176)
canvas(trail, 430, -60, 15, radius=176)
star_at(trail, trail.point((170, 110, 300)))
trail.go(220, z=130)
trail.landing(-45, safe=True, radius=140, run=220)
join_by_springs(trail)
canvas(trail, 260, 140, sway=50)
barn_door(trail, LEFT, 300, 190, slant=40)
leap_off(trail, 60)
trail.finish(run=120)
publish(trail, "hayricks", "The Hayricks")
