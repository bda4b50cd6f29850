#include "anim/pose.h"

#include "math/reciprocal.h"

_Static_assert(offsetof(pose_t, shift) + sizeof(vec3_t) == sizeof(fix16_t[POSE_VALUES]),
               "POSE_VALUES must count every field");

void pose_blend(pose_t *pose, const pose_t *toward, fix16_t share)
{
    for (int i = 0; share && i < POSE_VALUES; i++)
        pose->values[i] += fix_mul(toward->values[i] - pose->values[i], share);
}

void pose_mirror(pose_t *pose)
{
    const pose_t was = *pose;
    for (int i = 0; i < LIMB_COUNT; i++) {
        pose->limbs[i] = was.limbs[i ^ 1];
        pose->limbs[i].y = -pose->limbs[i].y;
    }
    pose->hips.y = -was.hips.y;
    pose->tilt = -was.tilt;
    pose->twist = -was.twist;
    pose->glance = -was.glance;
    pose->turn = -was.turn;
    pose->toes[LEFT] = was.toes[RIGHT];
    pose->toes[RIGHT] = was.toes[LEFT];
}

placing_t pose_placing(const pose_t *pose, vec3_t feet, angle_t yaw, fix16_t scale)
{
    placing_t placing = {vec3_add(feet, pose->shift), BASIS_IDENTITY, scale};
    basis_turn_left(&placing.axes, yaw + pose_angle(pose->turn));
    basis_lean_forward(&placing.axes, pose_angle(pose->flip));
    placing.origin =
        vec3_along(placing.origin, vec3_sub(VEC3_UP, placing.axes.up), fix_mul(POSE_PIVOT, scale));
    return placing;
}

vec3_t placing_to_world(const placing_t *placing, vec3_t point)
{
    return vec3_along(placing->origin, basis_outward(&placing->axes, point), placing->scale);
}

vec3_t placing_from_world(const placing_t *placing, vec3_t point)
{
    return vec3_scale(basis_inward(&placing->axes, vec3_sub(point, placing->origin)),
                      reciprocal_mul(FIX_ONE, reciprocal((uint32_t)placing->scale), FIX_BITS));
}
