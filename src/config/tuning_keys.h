/* Every tuning key, with its default, range, unit and meaning. This is the one place where they are
 * written: tuning_t, its table and data/tuning.ini (by `make tuning`) all come from it. Any values
 * within these ranges are safe together, so widen one only with the soak test's blessing.
 *
 * COMFORT marks a section or a key whose changes leave a time ranked with the standard ones.
 *
 * A file that includes this first defines the kinds of row that it has a use for. */
// clang-format off
#ifndef BEGIN
#define BEGIN
#define END(section)
#endif
#ifndef KEY
#define KEY(section, name, field, kind, initial, low, high, unit, help)
#endif
#ifndef COMFORT
#define COMFORT(part)
#endif

#define NUMBER(section, name, initial, low, high, unit, help) \
    KEY(section, #name, name, CONFIG_NUMBER, F16(initial), F16(low), F16(high), unit, help)
#define TICKS(section, name, initial, low, high, help) \
    KEY(section, #name, name, CONFIG_WHOLE, initial, low, high, "ticks", help)
#define SWITCH(section, name, field, initial, help) \
    KEY(section, name, field, CONFIG_SWITCH, initial, 0, 1, NULL, help)
#define ENABLED(section, help) SWITCH(section, "enabled", enabled, 1, help)

BEGIN
    NUMBER(body, height, 56, 36, 96, UNITS, "Height of the capsule, standing")
    NUMBER(body, radius, 12, 6, 16, UNITS, "Radius of the capsule")
    NUMBER(body, step_height, 18, 0, 32, UNITS, "The highest step that is walked up")
    NUMBER(body, max_slope, 46, 20, 60, DEGREES, "The steepest floor")
    NUMBER(body, turn_rate, 900, 90, 3600, SPIN, "How fast the body turns to its heading")
END(body)

BEGIN
    NUMBER(walk, speed, 140, 20, 600, SPEED, "Top speed without a sprint")
    NUMBER(walk, acceleration, 1100, 100, 10000, ACCEL, "From a standstill; it eases off near the top speed")
    NUMBER(walk, braking, 2200, 100, 10000, ACCEL, "The skid of a turn about")
    NUMBER(walk, overspeed_drag, 260, 10, 5000, ACCEL, "The fastest that speed above the top speed is lost")
    NUMBER(walk, turn_rate, 620, 90, 3600, SPIN, "How fast a run turns; slower runners turn faster")
    NUMBER(walk, uphill, 0.5, 0, 1, TIMES, "Speed lost, by the sine of the slope ahead")
    NUMBER(walk, downhill, 0.2, 0, 1, TIMES, "Speed gained, by the sine of the slope ahead")
END(walk)

BEGIN
    ENABLED(sprint, "Sprinting")
    SWITCH(sprint, "auto", automatic, 1, "Full input starts a sprint, with no button")
    NUMBER(sprint, speed, 290, 20, 900, SPEED, "Top speed")
    NUMBER(sprint, delay, 0.5, 0, 5, SECONDS, "Full input for this long starts it")
    COMFORT(sprint.automatic)
END(sprint)

BEGIN
    ENABLED(coast, "Carrying on after letting go at speed")
    NUMBER(coast, min_speed, 175, 0, 900, SPEED, "Slower than this, the runner stops at once")
    NUMBER(coast, braking, 1100, 100, 10000, ACCEL, "How fast a coast slows")
    NUMBER(coast, edge_margin, 6, 0, 32, UNITS, "A coast stops this far short of a drop; 0 goes over")
END(coast)

BEGIN
    ENABLED(swing, "Swinging on a bar")
    NUMBER(swing, reach, 30, 4, 64, UNITS, "How far from the hands a bar is caught")
    NUMBER(swing, tempo, 0.6, 0.2, 1, TIMES, "How fast a swing plays, so that its release can be timed")
    NUMBER(swing, pump, 320, 0, 2000, ACCEL, "What the stick adds to a swing that goes its way")
    NUMBER(swing, drag, 0.5, 0, 5, TIMES, "The share of its speed that is lost in a second with no stick")
    NUMBER(swing, lift, 170, 0, 800, SPEED, "Upward speed that a jump adds to the arc")
END(swing)

BEGIN
    ENABLED(zip, "Riding a rope")
    NUMBER(zip, reach, 34, 4, 64, UNITS, "How far from the hands a rope is caught")
    NUMBER(zip, pull, 1, 0, 3, TIMES, "The share of gravity that pulls down the rope")
    NUMBER(zip, min_speed, 160, 20, 600, SPEED, "The least speed on it")
    NUMBER(zip, max_speed, 640, 100, 1500, SPEED, "The most that its slope can give")
    NUMBER(zip, lift, 240, 0, 800, SPEED, "Upward speed of a jump from it")
END(zip)

BEGIN
    ENABLED(bounce, "Surfaces that give back a landing")
    NUMBER(bounce, keep, 0.95, 0, 1, TIMES, "The share of the fall's speed that is given back")
    NUMBER(bounce, gain, 130, 0, 600, SPEED, "What holding jump adds to all of it")
    NUMBER(bounce, max_speed, 720, 100, 2000, SPEED, "Holding jump adds nothing past this")
    NUMBER(bounce, min_speed, 170, 20, 1000, SPEED, "A gentler landing stays down")
END(bounce)

BEGIN
    TICKS(ride, grace_ticks, 8, 0, 30, "A mover still throws the runner this long after it has stopped")
END(ride)

BEGIN
    NUMBER(wind, grip, 700, 50, 5000, ACCEL, "How fast wind takes hold of the runner, and lets go")
END(wind)

BEGIN
    ENABLED(flow, "Linking one move to the next earns speed")
    TICKS(flow, window_ticks, 10, 0, 60, "A move that begins this soon after the last one is a link")
    NUMBER(flow, gain, 0.26, 0, 1, TIMES, "The share of the gap to the ceiling that a link closes")
    NUMBER(flow, ceiling, 560, 20, 900, SPEED, "What varied links lead toward")
    NUMBER(flow, repeat_ceiling, 425, 20, 900, SPEED, "What a link leads toward if it was one of the last two")
    NUMBER(flow, half_life, 1.5, 0.1, 10, SECONDS, "Running loses half of the speed above a sprint in this time")
    NUMBER(flow, roll_gain, 0.08, 0, 0.5, TIMES, "The share of a fall's speed that a roll adds")
    NUMBER(flow, run_up_gain, 0.5, 0, 1, TIMES, "How much higher a run-up goes at the ceiling's speed")
END(flow)

BEGIN
    NUMBER(air, gravity, 900, 100, 4000, ACCEL, "Gravity")
    NUMBER(air, max_fall, 1100, 100, 3000, SPEED, "The fastest fall")
    NUMBER(air, acceleration, 620, 0, 5000, ACCEL, "Speeding up to a walk's pace, and holding back")
    NUMBER(air, turn_rate, 110, 0, 720, SPIN, "How fast steering bends a fast jump")
    NUMBER(air, keep, 0.45, 0, 1, TIMES, "The share of launch speed that holding back cannot take")
END(air)

BEGIN
    ENABLED(jump, "Jumping from the ground")
    NUMBER(jump, height, 48, 8, 256, UNITS, "Height with the button held; wall jumps scale with it")
    NUMBER(jump, tap_gravity, 2.4, 1, 6, TIMES, "Gravity while rising with the button let go")
    NUMBER(jump, corner_slip, 10, 0, 16, UNITS, "How far a head may be moved aside to clear a corner")
    TICKS(jump, grace_ticks, 7, 0, 30, "A jump still works this long after leaving an edge")
    TICKS(jump, buffer_ticks, 7, 0, 30, "A press of any button counts this long before it can be used")
END(jump)

BEGIN
    ENABLED(crouch, "Crouching by choice; a low ceiling forces it regardless")
    NUMBER(crouch, height, 0.5, 0.3, 1, TIMES, "Height, as a share of standing")
    NUMBER(crouch, speed, 75, 10, 400, SPEED, "Top speed")
END(crouch)

BEGIN
    ENABLED(slide, "Sliding")
    NUMBER(slide, min_speed, 175, 20, 900, SPEED, "Duck slides above this speed, and crouches below")
    NUMBER(slide, speed, 1.15, 1, 2, TIMES, "Starting speed, against the speed before, up to a sprint's")
    NUMBER(slide, time, 0.8, 0.1, 3, SECONDS, "Length on the flat")
    NUMBER(slide, height, 0.333, 0.3, 1, TIMES, "Lowest height, as a share of standing")
    NUMBER(slide, slope_gain, 420, 0, 2000, ACCEL, "Pull of a slope, by its sine")
    NUMBER(slide, turn_rate, 70, 0, 720, SPIN, "Steering in a slide or a roll")
END(slide)

BEGIN
    ENABLED(roll, "Rolling out of a hard landing")
    NUMBER(roll, hard_landing, 600, 100, 3000, SPEED, "A landing this fast is hard")
    NUMBER(roll, stagger_time, 0.45, 0, 2, SECONDS, "Time lost to a hard landing that is not rolled")
    NUMBER(roll, time, 0.45, 0.1, 2, SECONDS, "Length of a roll")
    NUMBER(roll, min_speed, 110, 0, 600, SPEED, "Speed of a roll from a straight drop")
    TICKS(roll, window_ticks, 12, 1, 60, "Duck this near the landing rolls it")
END(roll)

BEGIN
    ENABLED(run_up, "Running up a wall")
    NUMBER(run_up, height, 110, 16, 400, UNITS, "Height gained")
    NUMBER(run_up, time, 0.65, 0.25, 2, SECONDS, "Time to the top")
    NUMBER(run_up, min_speed, 190, 20, 900, SPEED, "Speed needed")
    NUMBER(run_up, min_run, 40, 0, 512, UNITS, "Run needed before the wall")
    NUMBER(run_up, max_angle, 35, 5, 60, DEGREES, "How far from head-on the wall may be met")
    NUMBER(run_up, headroom, 48, 0, 256, UNITS, "Room needed above the head")
END(run_up)

BEGIN
    ENABLED(wall_run, "Running along a wall")
    NUMBER(wall_run, time, 1.2, 0.1, 5, SECONDS, "The longest wall run")
    NUMBER(wall_run, min_speed, 180, 20, 900, SPEED, "Speed needed")
    NUMBER(wall_run, max_angle, 52, 5, 80, DEGREES, "The widest angle to the wall; a d-pad's diagonal is 45")
    NUMBER(wall_run, max_fall, 430, 0, 3000, SPEED, "No wall run starts in a faster fall")
    NUMBER(wall_run, lift, 125, 0, 600, SPEED, "Upward speed at the start")
    NUMBER(wall_run, gravity, 240, 10, 4000, ACCEL, "Gravity during it")
    NUMBER(wall_run, max_bend, 32, 0, 60, DEGREES, "The sharpest bend that it follows")
    NUMBER(wall_run, beside, 24, 0, 32, UNITS, "A jump along a wall that is this near runs on it")
    NUMBER(wall_run, beside_angle, 10, 0, 30, DEGREES, "The most that such a jump may be off parallel")
END(wall_run)

BEGIN
    ENABLED(wall_slide, "Sliding down a wall")
    NUMBER(wall_slide, speed, 100, 10, 600, SPEED, "Speed of descent")
    NUMBER(wall_slide, braking, 2400, 100, 10000, ACCEL, "How fast a fall is slowed to that")
    NUMBER(wall_slide, max_lean, 20, 1, 29, DEGREES, "How far from upright a wall may be, for every wall move")
END(wall_slide)

BEGIN
    ENABLED(cling, "Clinging to cling faces")
    NUMBER(cling, reach, 16, 1, 48, UNITS, "Distance from the capsule")
    NUMBER(cling, braking, 3000, 100, 10000, ACCEL, "How fast the fall eases to nothing")
    NUMBER(cling, drop_time, 0.2, 0, 2, SECONDS, "Duck held this long with no jump lets go")
END(cling)

BEGIN
    NUMBER(wall_jump, tiring, 0.05, 0, 0.5, TIMES, "Lift lost to each wall jump in a row")
    NUMBER(wall_jump, commit, 0.7, 0, 3, SECONDS, "For so long, steering onward does not take from a push toward another wall")
END(wall_jump)

BEGIN
    ENABLED(kick, "The jump from a wall slide or a run-up")
    NUMBER(kick, push, 250, 20, 1000, SPEED, "Speed out from the wall")
    NUMBER(kick, lift, 1, 0, 2, TIMES, "Upward speed, against a jump's")
END(kick)

BEGIN
    ENABLED(leap, "The jump from a cling")
    NUMBER(leap, speed, 480, 20, 1200, SPEED, "Level speed")
    NUMBER(leap, angle, 50, 0, 80, DEGREES, "Angle off the wall's normal")
    NUMBER(leap, lift, 1.1, 0, 2, TIMES, "Upward speed, against a jump's")
    NUMBER(leap, square_angle, 12, 0, 45, DEGREES, "Within this of square to the wall, the stick picks the side")
END(leap)

BEGIN
    ENABLED(dive, "The downward leap")
    NUMBER(dive, speed, 340, 20, 1200, SPEED, "Level speed")
    NUMBER(dive, fall, 360, 0, 1200, SPEED, "Downward speed")
    NUMBER(dive, pitch, 30, 5, 80, DEGREES, "A leap dives when the camera looks further down than this")
END(dive)

BEGIN
    ENABLED(boost, "The jump from beside a wall, a wall run or a hang")
    NUMBER(boost, push, 220, 20, 1000, SPEED, "Speed out from the wall")
    NUMBER(boost, lift, 0.95, 0, 2, TIMES, "Upward speed, against a jump's")
    NUMBER(boost, reach, 14, 1, 48, UNITS, "Distance from the capsule")
END(boost)

BEGIN
    ENABLED(assist, "Wall jumps bend toward targets")
    NUMBER(assist, range, 520, 0, 2000, UNITS, "The furthest target")
    NUMBER(assist, cone, 28, 0, 60, DEGREES, "How far off the jump a target may be")
    NUMBER(assist, max_bend, 16, 0, 45, DEGREES, "The largest bend")
END(assist)

BEGIN
    ENABLED(climb, "Climbing")
    NUMBER(climb, speed, 85, 10, 240, SPEED, "Top speed")
    NUMBER(climb, reach, 20, 4, 48, UNITS, "Length of the sweep that takes hold")
    NUMBER(climb, gap, 1.75, 0.25, 3, UNITS, "Distance kept from the surface")
    NUMBER(climb, tuck, 18, 0, 32, UNITS, "How much shorter the capsule is")
    NUMBER(climb, max_overhang, 55, 0, 75, DEGREES, "A surface that overhangs more is a ceiling")
    NUMBER(climb, turn_rate, 10, 1, 60, "/s", "How fast the body eases round to face the surface")
END(climb)

BEGIN
    ENABLED(climb_jump, "Jumping while climbing")
    NUMBER(climb_jump, distance, 64, 8, 160, UNITS, "Length of a lunge")
    NUMBER(climb_jump, time, 0.3, 0.2, 1, SECONDS, "Time that a lunge takes")
    NUMBER(climb_jump, cooldown, 0.6, 0, 3, SECONDS, "From one lunge to the next")
    NUMBER(climb_jump, push, 220, 20, 1000, SPEED, "Speed of a jump out from the wall")
    NUMBER(climb_jump, lift, 0.9, 0, 2, TIMES, "Its upward speed, against a jump's")
END(climb_jump)

BEGIN
    ENABLED(rest, "Resting while climbing")
    NUMBER(rest, leaning, 32, 0, 200, DRAIN, "Gain on a wall that leans away")
    NUMBER(rest, vertical, 3, 0, 200, DRAIN, "Gain on an upright wall")
    NUMBER(rest, lean_angle, 15, 3, 40, DEGREES, "The lean that gives the whole gain")
END(rest)

BEGIN
    ENABLED(hang, "Catching ledges and hanging from them")
    NUMBER(hang, reach, 10, 2, 32, UNITS, "Distance from the capsule")
    NUMBER(hang, grab_above, 12, 4, 48, UNITS, "How far above the head a ledge is caught")
    NUMBER(hang, speed, 90, 10, 240, SPEED, "Speed of a shimmy")
    NUMBER(hang, pause, 0.1, 0, 2, SECONDS, "The shortest hang before pulling up")
END(hang)

BEGIN
    ENABLED(ledge_up, "Pulling up onto ledges, and mantling")
    NUMBER(ledge_up, time, 0.5, 0.1, 2, SECONDS, "From a hang or a climb")
    NUMBER(ledge_up, mantle_time, 0.22, 0.1, 2, SECONDS, "From chest height")
    NUMBER(ledge_up, mantle_keep, 1, 0, 1, TIMES, "The share of speed that a mantle keeps")
    NUMBER(ledge_up, guard_drop, 256, 32, 2000, UNITS, "A wall with a deeper drop behind it is not crossed without a jump")
END(ledge_up)

BEGIN
    ENABLED(aim, "Aiming in slow motion")
    NUMBER(aim, time_scale, 0.1, 0.02, 1, TIMES, "Speed of the world")
    NUMBER(aim, look_speed, 0.55, 0.1, 2, TIMES, "Speed of looking, against the usual")
    NUMBER(aim, assist_cone, 13, 0, 45, DEGREES, "The reticle drifts to a target this near")
    NUMBER(aim, assist_speed, 50, 0, 360, SPIN, "Speed of that drift")
    NUMBER(aim, pick_cone, 50, 0, 80, DEGREES, "The aim starts on the best target this near the view; 0 never does")
    COMFORT(aim.look_speed)
END(aim)

BEGIN
    ENABLED(hook, "The hookshot")
    NUMBER(hook, range, 900, 64, 4000, UNITS, "The longest shot")
    NUMBER(hook, speed, 900, 100, 3000, SPEED, "Speed of the pull")
    NUMBER(hook, stop_short, 8, 0, 64, UNITS, "The pull ends with the capsule this far from the point")
    NUMBER(hook, lift, 44, 0, 256, UNITS, "Height of the hop at the end")
    NUMBER(hook, carry, 240, 0, 1000, SPEED, "The most level speed that is left at the end")
    NUMBER(hook, drone_radius, 26, 4, 128, UNITS, "A shot this near a drone takes hold")
END(hook)

BEGIN
    ENABLED(energy, "Energy is used; a rested runner has 100")
    NUMBER(energy, aim, 14, 0, 200, DRAIN, "Drain while aiming, in real time")
    NUMBER(energy, climb, 10, 0, 200, DRAIN, "Drain while climbing")
    NUMBER(energy, cling, 12, 0, 200, DRAIN, "Drain while clinging")
    NUMBER(energy, uphill, 16, 0, 200, DRAIN, "Drain while sprinting uphill, by the sine of the slope")
    NUMBER(energy, jump, 3, 0, 100, ENERGY, "Cost of a jump")
    NUMBER(energy, wall_jump, 6, 0, 100, ENERGY, "Cost of a wall jump")
    NUMBER(energy, climb_jump, 9, 0, 100, ENERGY, "Cost of a climb jump")
    NUMBER(energy, recovery, 30, 5, 400, DRAIN, "Gain while nothing drains it")
    NUMBER(energy, recovery_delay, 0.2, 0, 3, SECONDS, "Wait before that begins")
    NUMBER(energy, low, 25, 0, 100, ENERGY, "Below this the runner slows")
    NUMBER(energy, low_speed, 0.7, 0.2, 1, TIMES, "Speed with none left")
    NUMBER(energy, rested, 33.3, 1, 100, ENERGY, "Exhaustion ends here")
END(energy)

BEGIN
    SWITCH(camera, "first_person", first_person, 0, "See through the runner's eyes")
    NUMBER(camera, distance, 118, 24, 400, UNITS, "Length of the arm")
    NUMBER(camera, pitch, -13, -60, 30, DEGREES, "Pitch at rest")
    NUMBER(camera, yaw_speed, 190, 20, 900, SPIN, "Looking left and right")
    NUMBER(camera, pitch_speed, 120, 20, 900, SPIN, "Looking up and down")
    NUMBER(camera, lag, 0.1, 0, 0.5, SECONDS, "How far the camera trails the runner's rise and fall; a third of it on the level")
    NUMBER(camera, arm_return, 0.3, 0.05, 2, SECONDS, "Time in which a shortened arm eases back out")
    NUMBER(camera, fade_distance, 44, 0, 128, UNITS, "Nearer than this, the runner fades")
    NUMBER(camera, aim_distance, 52, 16, 200, UNITS, "Length of the arm while aiming")
    NUMBER(camera, aim_side, 20, -48, 48, UNITS, "Shift over the right shoulder while aiming")
    COMFORT(camera)
END(camera)

BEGIN
    ENABLED(fov, "The field of view changes with speed and aim")
    NUMBER(fov, idle, 80, 40, 120, DEGREES, "Across the picture, standing")
    NUMBER(fov, walk, 84, 40, 120, DEGREES, "Walking")
    NUMBER(fov, sprint, 93, 40, 120, DEGREES, "Sprinting")
    NUMBER(fov, flow, 10, 0, 10, DEGREES, "Added at the speed of flow's ceiling")
    NUMBER(fov, aim, 70, 40, 120, DEGREES, "Aiming")
    NUMBER(fov, time, 0.3, 0.05, 2, SECONDS, "Time in which it eases")
    COMFORT(fov)
END(fov)

BEGIN
    ENABLED(side_offset, "The camera shifts toward the side that the runner heads or looks to")
    NUMBER(side_offset, max, 20, 0, 64, UNITS, "The largest shift")
    NUMBER(side_offset, speed, 30, 1, 200, SPEED, "How fast it builds")
    NUMBER(side_offset, dead_zone, 0.25, 0, 0.9, TIMES, "Smaller inputs do nothing")
    COMFORT(side_offset)
END(side_offset)

BEGIN
    ENABLED(follow, "The camera drifts behind the runner, and tilts for climbs and drops")
    NUMBER(follow, delay, 0.45, 0, 5, SECONDS, "Wait after a look or a change of direction")
    NUMBER(follow, speed, 140, 0, 360, SPIN, "The fastest drift")
    NUMBER(follow, climb_tilt, 26, -30, 60, DEGREES, "Pitch while going up a wall")
    NUMBER(follow, drop_tilt, -75, -75, 0, DEGREES, "Pitch in a long fall")
    NUMBER(follow, edge_tilt, -28, -75, 0, DEGREES, "Pitch near a drop")
    NUMBER(follow, draw_back, 1.4, 1, 2, TIMES, "Length of the arm on a climb, and in a run at the camera")
    NUMBER(follow, feeler, 260, 0, 1000, UNITS, "How far ahead walls turn the view")
    NUMBER(follow, shaft, 280, 0, 600, UNITS, "Jumps between walls this close are seen from the side")
    COMFORT(follow)
END(follow)

BEGIN
    ENABLED(way, "The camera looks along a level's way")
    NUMBER(way, ahead, 1.15, 0.2, 3, SECONDS, "How far along it the camera looks")
    NUMBER(way, reach, 300, 32, 1000, UNITS, "A runner further from it than this has left it")
    NUMBER(way, speed, 172, 0, 360, SPIN, "The fastest turn toward it")
    COMFORT(way)
END(way)

BEGIN
    ENABLED(auto_turn, "The camera turns after wall jumps")
    NUMBER(auto_turn, time, 0.5, 0.1, 2, SECONDS, "Length of the turn")
    NUMBER(auto_turn, threshold, 120, 0, 179, DEGREES, "After a boost or a kick, only a view this far off turns")
    NUMBER(auto_turn, leap_slack, 4, 0, 45, DEGREES, "After a leap, the turn stops this far short")
    COMFORT(auto_turn)
END(auto_turn)

#undef BEGIN
#undef END
#undef KEY
#undef COMFORT
#undef NUMBER
#undef TICKS
#undef SWITCH
#undef ENABLED
// clang-format on
