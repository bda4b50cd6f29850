"""The Lighthouse: its stair falls away behind whoever climbs it."""
from course_parts.beacon import BEACON, balcony, breach, cracked_steps, flue, great_light
from course_parts.branches import fork, join_by_pad, star_in_a_niche
from course_parts.publish import publish
from course_parts.trail import Trail

RADIUS = 400

trail = Trail(BEACON, ground=-200, heading=300)
trail.start()
great_light(trail, RADIUS, 880)
trail.hint("The stair will not wait. Keep going", "move")
cracked_steps(trail, RADIUS, 4, 16, 22.5)
cracked_steps(trail, RADIUS, 2, 44, 32)
trail.curve(RADIUS, 10, 40)
balcony(trail, RADIUS, safe=True)
fork(trail, -20)
breach(trail, RADIUS)
balcony(trail, RADIUS)
cracked_steps(trail, RADIUS, 5, 48, 32)
trail.curve(RADIUS, 10, 32)
balcony(trail, RADIUS, safe=True)
cracked_steps(trail, RADIUS, 3, 44, 34)
trail.curve(RADIUS, 10, 32)
balcony(trail, RADIUS, safe=True)
join_by_pad(trail, 1.7)
star_in_a_niche(trail, -45)
cracked_steps(trail, RADIUS, 2, 40, 34)
trail.curve(RADIUS, 10, 32)
balcony(trail, RADIUS)
breach(trail, RADIUS)
balcony(trail, RADIUS, safe=True)
trail.hint("Run up the wall, then kick from side to side", "jump")
flue(trail, 230, 45, depth=30)
trail.finish(stem=False)
publish(trail, "lighthouse", "The Lighthouse", 12)
