#include "show/portrait.h"

#include "level/trace.h"

#define DISTANCE F16(128)
#define ROOM F16(11)
#define CHEST F16(36)
#define FOV ANGLE_DEG(62)
#define HALF_WIDTH F16(0.6) /* of the picture, at a distance of 1 */
#define PITCH TURN_DEG(-4)

static vec3_t chest_of(const player_t *player)
{
    return vec3_raised(player->position, int_min(CHEST, player->height * 2 / 3));
}

turn_t portrait_choose_swing(const sim_t *sim, const level_t *level)
{
    /* From behind the runner, the best first. */
    static const turn_t bearings[] = {TURN_DEG(160), TURN_DEG(-160), TURN_DEG(125), TURN_DEG(-125),
                                      TURN_DEG(90),  TURN_DEG(-90),  TURN_DEG(45),  TURN_DEG(-45)};
    for (size_t i = 0; i < COUNT_OF(bearings); i++) {
        angle_t yaw = sim->player.yaw + (angle_t)bearings[i];
        trace_t trace = trace_sweep(level, shape_sphere(ROOM), chest_of(&sim->player),
                                    vec3_scale(vec3_from_yaw(yaw), -DISTANCE));
        if (!trace.hit && !trace.stuck)
            return angle_between(sim->camera.view.yaw, yaw);
    }
    return 0;
}

viewpoint_t portrait_view(const sim_t *sim, const level_t *level, turn_t swing, fix16_t share,
                          fix16_t aside)
{
    const viewpoint_t *own = &sim->camera.view;
    const fix16_t eased = fix_smoothstep(share);
    vec3_t chest = chest_of(&sim->player);
    fix16_t own_distance = vec3_length(vec3_sub(own->eye, chest));
    vec3_t own_aim = vec3_along(own->eye, vec3_from_angles(own->yaw, own->pitch), own_distance);

    viewpoint_t view = {.yaw = own->yaw + (angle_t)fix_mul(swing, eased),
                        .pitch = fix_lerp(own->pitch, PITCH, eased),
                        .fov = angle_lerp(own->fov, FOV, eased)};
    vec3_t eye =
        vec3_along(vec3_lerp(own_aim, chest, eased), vec3_from_angles(view.yaw, view.pitch),
                   -fix_lerp(own_distance, DISTANCE, eased));
    view.eye =
        trace_sweep(level, shape_sphere(VIEWPOINT_CLEARANCE), chest, vec3_sub(eye, chest)).end;
    view.yaw -= angle_atan2(fix_mul(HALF_WIDTH, aside), FIX_ONE);
    return view;
}
