#include "play/track.h"

#include "level/trace.h"

#define BODY_REACH F16(20) /* its radius, and half the way from one pose to the next */

int32_t track_find_arrival(const run_t *run, const level_t *level, const entity_t *trigger)
{
    for (int32_t i = 0; i < run->ticks / RUN_POSE_TICKS; i++) {
        const run_pose_t *pose = &run->poses[i];
        vec3_t feet = vec3(pose->position[0] * FIX_HALF, pose->position[1] * FIX_HALF,
                           pose->position[2] * FIX_HALF);
        box_t body = {vec3_sub(feet, vec3(BODY_REACH, BODY_REACH, 0)),
                      vec3_add(feet, vec3(BODY_REACH, BODY_REACH, pose->height * FIX_ONE))};
        const shape_t shape =
            shape_capsule(BODY_REACH, int_max(pose->height * FIX_ONE, 2 * BODY_REACH));
        if (box_overlaps(&body, &trigger->bounds) &&
            trace_meets_trigger(level, trigger, shape, feet, VEC3_ZERO))
            return (i + 1) * RUN_POSE_TICKS;
    }
    return -1;
}

state_t track_state_at(const run_t *run, int32_t tick)
{
    int32_t last = run->ticks / RUN_POSE_TICKS - 1;
    return run->poses[int_clamp(tick / RUN_POSE_TICKS - 1, 0, last)].state;
}
