"""The Winnowing: fans blow the runner up to what no jump would reach."""
from course_parts.branches import fork, join_by_pad, star_below
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from course_parts.windmills import WINDMILLS, barn_door, fan, leap_off

trail = Trail(WINDMILLS, ground=-400, heading=300)
trail.start()
trail.hint("Run out over the fan. Its draught lifts you", "move")
fan(trail, 110)
trail.landing(radius=120, run=100)
fan(trail, 110)
barn_door(trail, LEFT, 50, 60, slant=40)
leap_off(trail)
trail.landing(by="leap", safe=True, run=220)
fork(trail, -75)
fan(trail, 60)
fan(trail, 70, before=0, radius=170)
trail.landing(-67.5, radius=128, run=140)
star_below(trail, 60)
barn_door(trail, LEFT)
fan(trail, 110, before=110, radius=170)
trail.landing(45, safe=True, radius=140, run=340)
fan(trail, 300, radius=190, after=0)
trail.landing(45, radius=140, run=280, face=WINDMILLS.wall, safe=True)
join_by_pad(trail, 1.8)
barn_door(trail, RIGHT)
barn_door(trail, LEFT, 320, slant=40)
barn_door(trail, RIGHT, 320, slant=40)
fan(trail, 90, before=110, radius=170)
trail.finish(run=200)
publish(trail, "winnow", "The Winnowing", 10)
