"""The Cableway: catch a hamper as it comes, and be on top of it when it arrives."""
import mapkit as m
from course_parts.branches import fork, join_by_pad, star_below
from course_parts.orchard import ORCHARD, cableway, ivy
from course_parts.publish import publish
from course_parts.trail import Trail

trail = Trail(ORCHARD, ground=-420, heading=10)
trail.start()
trail.landing(by="climb", face=ivy(trail, 275, 100))
trail.put(m.checkpoint((-60, -90, 0), (60, 90, 200)), -104)
trail.hint("Grab a hamper, and climb as it crosses", "grab")
cableway(trail, 600)
trail.landing(safe=True)
fork(trail, 75)
cableway(trail, 700, -240)
trail.landing(90)
star_below(trail, -60)
trail.landing(45, "climb", face=ivy(trail, 210, 120))
cableway(trail, 640, 40)
trail.landing(-45, safe=True)
join_by_pad(trail, 1.5)
cableway(trail, 780, -160)
trail.finish()
publish(trail, "cableway", "The Cableway", 11)
