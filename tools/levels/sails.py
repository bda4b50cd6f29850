"""The Sails: cling to one mill's sails as they turn, and leap to the next."""
from course_parts.branches import fork, join_by_pad, star_aside
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from course_parts.windmills import WINDMILLS, turning_sails

trail = Trail(WINDMILLS, ground=-520, heading=300)
trail.start()
trail.hint("Jump to cling to a sail. Jump again to leap", "jump")
turning_sails(trail, LEFT, 1, 12)
trail.landing(by="leap")
turning_sails(trail, RIGHT, 2, 20)
trail.landing(safe=True)
fork(trail, 65)
turning_sails(trail, RIGHT, 3, -24, 24)
trail.landing(45)
star_aside(trail, -60)
turning_sails(trail, RIGHT, 1, 40)
trail.landing(45, safe=True)
turning_sails(trail, RIGHT, 1, -40)
trail.landing(45)
turning_sails(trail, RIGHT, 3, 28, -30)
trail.landing(-45, safe=True)
join_by_pad(trail, 1.5)
turning_sails(trail, LEFT, 3, 30, 20)
trail.finish()
publish(trail, "sails", "The Sails", 7)
