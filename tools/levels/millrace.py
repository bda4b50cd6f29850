"""The Mill Race: over the tops of the mill wheels, and up on their paddles."""
from course_parts.branches import join_by_rope, leave, star_in_a_niche
from course_parts.cascade import CASCADE, barred_chute, drum, flume, lip, paddle_wheel
from course_parts.publish import publish
from course_parts.trail import LEFT, RIGHT, Trail
from observatory.finishes import GLAZE

trail = Trail(CASCADE, ground=-620, heading=70)
trail.start()
drum(trail, 24, -10)
trail.go(110, z=-10)
trail.landing(radius=120, run=60)
trail.hint("Jump to a paddle. It throws you higher", "jump")
paddle_wheel(trail, LEFT, 70)
trail.landing(-45, radius=130, run=60)
paddle_wheel(trail, LEFT, 80)
trail.landing(safe=True, run=80)
leave(trail)
drum(trail, -16)
drum(trail, 30, -20)
trail.go(110, z=-10)
trail.landing(-67.5, radius=130, run=80)
star_in_a_niche(trail, 45)
flume(trail)
trail.hint("Slide under the bars, and jump at the lip", "duck")
barred_chute(trail, 640)
lip(trail, 390, 110)
trail.landing(-67.5, radius=160, run=280, face=GLAZE)
drum(trail, -16, -40, 160)
trail.go(110, z=-20)
trail.landing(22.5, safe=True, run=120)
join_by_rope(trail)
paddle_wheel(trail, RIGHT, 60)
trail.landing(45, radius=140, run=100)
drum(trail, 40)
trail.go(150, z=-30)
trail.finish(run=80)
publish(trail, "millrace", "The Mill Race", 10, clearance=380)
