"""The Lighthouse: its stair falls away behind whoever climbs it."""
from course_parts.beacon import BEACON, balcony, breach, cracked_steps, flue, great_light
from course_parts.branches import fork, join_by_pad, star_aside
from course_parts.publish import publish
from course_parts.trail import Trail

RADIUS = 400

trail = Trail(BEACON, ground=-200, heading=300)
trail.start()
great_light(trail, RADIUS, 860)
trail.hint("The stair will not wait. Keep going", "move")
cracked_steps(trail, RADIUS, 3, 16, 22.5)
cracked_steps(trail, RADIUS, 2, 32, 34)
balcony(trail, RADIUS)
fork(trail, -20)
breach(trail, RADIUS)
cracked_steps(trail, RADIUS, 1, 0, 22.5)
cracked_steps(trail, RADIUS, 4, 44, 37)
balcony(trail, RADIUS, safe=True)
cracked_steps(trail, RADIUS, 3, 48, 39)
trail.curve(RADIUS, 14, 32)
balcony(trail, RADIUS, safe=True)
join_by_pad(trail, 1.7)
star_aside(trail, -45)
cracked_steps(trail, RADIUS, 2, 40, 40)
breach(trail, RADIUS)
cracked_steps(trail, RADIUS, 1, 0, 22.5)
cracked_steps(trail, RADIUS, 2, 44, 40)
trail.curve(RADIUS, 14, 24)
flue(trail, 260, 45, depth=30)
trail.go(100)
trail.finish(stem=False)
publish(trail, "lighthouse", "The Lighthouse", 12)
