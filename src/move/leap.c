/* The leap: a fast launch from a cling, at a set angle. */
#include "move/moves.h"
#include "move/wall_jump.h"

#define STICK_PICKS F16(0.3)

/* 1 to go to the right of someone facing the wall, -1 to the left, 0 straight out. */
static int32_t pick_side(const tick_t *tick)
{
    vec3_t right = wall_right(tick->player->wall_normal);
    fix16_t along = vec3_dot(vec3_from_yaw(tick->command->view_yaw), right);
    if (fix_abs(along) <=
        (uint32_t)angle_sin(angle_from_degrees(tick->tuning->leap.square_angle))) {
        along = vec3_dot(tick->command->wish, right);
        if (fix_abs(along) < STICK_PICKS)
            return 0;
    }
    return along > 0 ? 1 : -1;
}

vec3_t leap_velocity(const tick_t *tick, fix16_t speed)
{
    angle_t off_normal = angle_from_degrees(pick_side(tick) * tick->tuning->leap.angle);
    return vec3_scale(vec3_from_yaw(vec3_yaw(tick->player->wall_normal) + off_normal), speed);
}

bool leap_try(tick_t *tick)
{
    const tuning_t *tuning = tick->tuning;
    if (!tuning->leap.enabled || !wall_jump_is_asked(tick))
        return false;
    wall_jump_launch(tick, LAUNCH_LEAP,
                     vec3_raised(leap_velocity(tick, tuning->leap.speed),
                                 wall_jump_lift(tick, tuning->leap.lift)));
    return true;
}
