"""The Sails: cling to one mill's sails as they turn, and leap to the next."""
from course_parts.branches import join_by_walls, leave, star_in_a_niche
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from course_parts.windmills import WINDMILLS, leap_off, turning_sails

trail = Trail(WINDMILLS, ground=-520, heading=330)
trail.start()
trail.hint("Jump to cling to a sail. Jump again to leap", "jump")
turning_sails(trail, [LEFT], 12)
leap_off(trail)
trail.landing(by="leap", radius=128, run=220)
turning_sails(trail, [RIGHT, LEFT], 20)
leap_off(trail)
trail.landing(20, safe=True, run=220)
leave(trail)
turning_sails(trail, [RIGHT, LEFT, RIGHT], -20, 10)
leap_off(trail)
trail.landing(radius=128, run=220)
star_in_a_niche(trail, -90)
turning_sails(trail, [RIGHT, RIGHT], 28)
leap_off(trail, 70)
trail.landing(-45, safe=True, run=240)
join_by_walls(trail)
turning_sails(trail, [LEFT, RIGHT, LEFT, RIGHT], 34, -10)
leap_off(trail)
trail.finish(run=100)
publish(trail, "sails", "The Sails", 7)
