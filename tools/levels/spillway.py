"""The Spillway: one slide, from the top of the water garden to the bottom."""
from course_parts.branches import fork_to, join_by_pad, star_at
from course_parts.cascade import CASCADE, barred_chute, bend, chute, islands, lip, pergola
from course_parts.publish import publish
from course_parts.trail import Trail
from observatory.finishes import GLAZE

trail = Trail(CASCADE, ground=None, heading=45)
trail.start()
trail.hint("Duck to slide. Downhill, it never ends", "duck")
chute(trail, 560, 300)
bend(trail, 45)
bend(trail, -67.5)
chute(trail, 420, 120)
trail.hint("Jump at the lip, and duck as you land", "jump")
fork_to(trail, trail.point((560, 250, -100)))
lip(trail, 230, 100)
chute(trail, 600, safe=True)
bend(trail, 67.5, 680)
islands(trail)
bend(trail, 67.5, 680)
pergola(trail)
lip(trail, 260, 100)
chute(trail, 500, safe=True)
bend(trail, 67.5, 680)
chute(trail, 600, safe=True)
join_by_pad(trail, 2.1)
bend(trail, -45)
chute(trail, 360)
star_at(trail, trail.point((330, -80, 60)))
lip(trail, 380, 130)
barred_chute(trail, 1000, safe=True)
lip(trail, 400, 110)
trail.finish(radius=190, run=160, face=GLAZE)
publish(trail, "spillway", "The Spillway", 9)
