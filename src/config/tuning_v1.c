#include "config/tuning_v1.h"

#include "base/checksum.h"

/* That release's keys and defaults. They are part of a stored format, and never change. */
// clang-format off
static const struct {
    const char *section, *name;
    int32_t value;
} KEYS[] = {
    {"body", "height", F16(56)}, {"body", "radius", F16(12)}, {"body", "step_height", F16(18)},
    {"body", "max_slope", F16(46)}, {"body", "turn_rate", F16(900)},
    {"walk", "speed", F16(140)}, {"walk", "acceleration", F16(1100)},
    {"walk", "braking", F16(2200)}, {"walk", "overspeed_drag", F16(260)},
    {"walk", "turn_rate", F16(620)}, {"walk", "uphill", F16(0.5)}, {"walk", "downhill", F16(0.2)},
    {"sprint", "enabled", 1}, {"sprint", "auto", 1}, {"sprint", "speed", F16(290)},
    {"sprint", "delay", F16(0.5)},
    {"coast", "enabled", 1}, {"coast", "min_speed", F16(175)}, {"coast", "braking", F16(1100)},
    {"air", "gravity", F16(900)}, {"air", "max_fall", F16(1100)}, {"air", "acceleration", F16(620)},
    {"air", "turn_rate", F16(110)}, {"air", "keep", F16(0.45)},
    {"jump", "enabled", 1}, {"jump", "height", F16(48)}, {"jump", "tap_gravity", F16(2.4)},
    {"jump", "corner_slip", F16(10)}, {"jump", "grace_ticks", 7}, {"jump", "buffer_ticks", 7},
    {"crouch", "enabled", 1}, {"crouch", "height", F16(0.5)}, {"crouch", "speed", F16(75)},
    {"slide", "enabled", 1}, {"slide", "min_speed", F16(175)}, {"slide", "speed", F16(1.15)},
    {"slide", "time", F16(0.8)}, {"slide", "height", F16(0.333)}, {"slide", "slope_gain", F16(420)},
    {"slide", "turn_rate", F16(70)},
    {"roll", "enabled", 1}, {"roll", "hard_landing", F16(600)}, {"roll", "stagger_time", F16(0.45)},
    {"roll", "time", F16(0.45)}, {"roll", "min_speed", F16(110)}, {"roll", "window_ticks", 12},
    {"run_up", "enabled", 1}, {"run_up", "height", F16(110)}, {"run_up", "time", F16(0.65)},
    {"run_up", "min_speed", F16(190)}, {"run_up", "min_run", F16(40)},
    {"run_up", "max_angle", F16(35)}, {"run_up", "headroom", F16(48)},
    {"wall_run", "enabled", 1}, {"wall_run", "time", F16(1.2)}, {"wall_run", "min_speed", F16(180)},
    {"wall_run", "max_angle", F16(52)}, {"wall_run", "max_fall", F16(430)},
    {"wall_run", "lift", F16(125)}, {"wall_run", "gravity", F16(240)},
    {"wall_run", "max_bend", F16(32)},
    {"wall_slide", "enabled", 1}, {"wall_slide", "speed", F16(100)},
    {"wall_slide", "braking", F16(2400)}, {"wall_slide", "max_lean", F16(20)},
    {"cling", "enabled", 1}, {"cling", "reach", F16(16)}, {"cling", "braking", F16(3000)},
    {"cling", "drop_time", F16(0.2)},
    {"wall_jump", "tiring", F16(0.05)},
    {"kick", "enabled", 1}, {"kick", "push", F16(250)}, {"kick", "lift", F16(1)},
    {"leap", "enabled", 1}, {"leap", "speed", F16(480)}, {"leap", "angle", F16(50)},
    {"leap", "lift", F16(1.1)}, {"leap", "square_angle", F16(12)},
    {"dive", "enabled", 1}, {"dive", "speed", F16(340)}, {"dive", "fall", F16(360)},
    {"dive", "pitch", F16(30)},
    {"boost", "enabled", 1}, {"boost", "push", F16(220)}, {"boost", "lift", F16(0.95)},
    {"boost", "reach", F16(14)},
    {"assist", "enabled", 1}, {"assist", "range", F16(520)}, {"assist", "cone", F16(28)},
    {"assist", "max_bend", F16(16)},
    {"climb", "enabled", 1}, {"climb", "speed", F16(85)}, {"climb", "reach", F16(20)},
    {"climb", "gap", F16(1.75)}, {"climb", "tuck", F16(18)}, {"climb", "max_overhang", F16(55)},
    {"climb", "turn_rate", F16(10)},
    {"climb_jump", "enabled", 1}, {"climb_jump", "distance", F16(64)},
    {"climb_jump", "time", F16(0.3)}, {"climb_jump", "cooldown", F16(0.6)},
    {"climb_jump", "push", F16(220)}, {"climb_jump", "lift", F16(0.9)},
    {"rest", "enabled", 1}, {"rest", "leaning", F16(32)}, {"rest", "vertical", F16(3)},
    {"rest", "lean_angle", F16(15)},
    {"hang", "enabled", 1}, {"hang", "reach", F16(10)}, {"hang", "grab_above", F16(12)},
    {"hang", "speed", F16(90)}, {"hang", "pause", F16(0.1)},
    {"ledge_up", "enabled", 1}, {"ledge_up", "time", F16(0.5)},
    {"ledge_up", "mantle_time", F16(0.22)}, {"ledge_up", "mantle_keep", F16(0.85)},
    {"aim", "enabled", 1}, {"aim", "time_scale", F16(0.1)}, {"aim", "look_speed", F16(0.55)},
    {"aim", "assist_cone", F16(13)}, {"aim", "assist_speed", F16(50)},
    {"hook", "enabled", 1}, {"hook", "range", F16(900)}, {"hook", "speed", F16(900)},
    {"hook", "stop_short", F16(8)}, {"hook", "lift", F16(44)}, {"hook", "carry", F16(240)},
    {"hook", "drone_radius", F16(26)},
    {"energy", "enabled", 1}, {"energy", "aim", F16(14)}, {"energy", "climb", F16(10)},
    {"energy", "cling", F16(12)}, {"energy", "uphill", F16(16)}, {"energy", "jump", F16(3)},
    {"energy", "wall_jump", F16(6)}, {"energy", "climb_jump", F16(9)},
    {"energy", "recovery", F16(30)}, {"energy", "recovery_delay", F16(0.2)},
    {"energy", "low", F16(25)}, {"energy", "low_speed", F16(0.7)}, {"energy", "rested", F16(33.3)},
    {"camera", "first_person", 0}, {"camera", "distance", F16(118)}, {"camera", "pitch", F16(-13)},
    {"camera", "yaw_speed", F16(190)}, {"camera", "pitch_speed", F16(120)},
    {"camera", "lag", F16(0.1)}, {"camera", "arm_return", F16(0.3)},
    {"camera", "fade_distance", F16(44)}, {"camera", "aim_distance", F16(52)},
    {"camera", "aim_side", F16(20)},
    {"fov", "enabled", 1}, {"fov", "idle", F16(80)}, {"fov", "walk", F16(84)},
    {"fov", "sprint", F16(93)}, {"fov", "aim", F16(70)}, {"fov", "time", F16(0.3)},
    {"side_offset", "enabled", 1}, {"side_offset", "max", F16(20)},
    {"side_offset", "speed", F16(30)}, {"side_offset", "dead_zone", F16(0.25)},
    {"follow", "enabled", 1}, {"follow", "delay", F16(0.45)}, {"follow", "speed", F16(75)},
    {"follow", "climb_tilt", F16(16)}, {"follow", "drop_tilt", F16(-42)},
    {"auto_turn", "enabled", 1}, {"auto_turn", "time", F16(0.5)},
    {"auto_turn", "threshold", F16(120)}, {"auto_turn", "leap_slack", F16(4)},
};
// clang-format on

uint32_t tuning_v1_hash(const tuning_t *tuning)
{
    uint32_t hash = HASH_START;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const config_key_t *key = config_find(&tuning_table, KEYS[i].section, KEYS[i].name);
        int32_t value = config_get(key, tuning);
        hash = hash_word(hash, (uint32_t)(value == key->initial ? KEYS[i].value : value));
    }
    return hash;
}

uint32_t tuning_v1_league(const tuning_t *tuning)
{
    return tuning_league(tuning) ? tuning_v1_hash(tuning) | 1 : 0;
}
