#include "anim/skeleton.h"

#include "math/reciprocal.h"

#define WAIST_HEIGHT F16(5)     /* above the hips */
#define SHOULDER_HEIGHT F16(10) /* above the waist */
#define NECK_HEIGHT F16(12.5)
#define SHOULDER_OFFSET F16(5.6)
#define HIP_OFFSET F16(2.9)

#define ELBOW_OUTWARD F16(0.55)
#define ELBOW_BACKWARD F16(0.2)
#define SPLAY_A_DEGREE F16(0.025)

static void solve_trunk(skeleton_t *skeleton, const pose_t *pose)
{
    skeleton->hips = pose->hips;
    skeleton->pelvis = BASIS_IDENTITY;
    basis_tilt_left(&skeleton->pelvis, pose_angle(pose->tilt));
    basis_lean_forward(&skeleton->pelvis, pose_angle(pose->lean));
    skeleton->waist = vec3_along(pose->hips, skeleton->pelvis.up, WAIST_HEIGHT);
    skeleton->chest = skeleton->pelvis;
    basis_lean_forward(&skeleton->chest, pose_angle(pose->curl));
    basis_turn_left(&skeleton->chest, pose_angle(pose->twist));
    skeleton->neck = vec3_along(skeleton->waist, skeleton->chest.up, NECK_HEIGHT);
    for (int side = LEFT; side <= RIGHT; side++) {
        skeleton->limbs[LIMB_HANDS + side].root =
            vec3_along(vec3_along(skeleton->waist, skeleton->chest.up, SHOULDER_HEIGHT),
                       skeleton->chest.left, side_sign(side) * SHOULDER_OFFSET);
        skeleton->limbs[LIMB_FEET + side].root =
            vec3_along(pose->hips, skeleton->pelvis.left, side_sign(side) * HIP_OFFSET);
    }
}

void skeleton_place_hands(pose_t *pose)
{
    skeleton_t trunk;
    solve_trunk(&trunk, pose);
    for (int side = LEFT; side <= RIGHT; side++)
        pose->hands[side] = vec3_add(pose->hands[side], trunk.limbs[LIMB_HANDS + side].root);
}

/* The two bones are equally long, so the joint lies over the middle of the line from root to end.
 * It bends about `hinge` as far as it can, with a pull toward `pull`. */
static void solve_limb(limb_t *limb, vec3_t goal, fix16_t bone, vec3_t hinge, vec3_t pull)
{
    fix16_t distance;
    vec3_t along = vec3_direction_rough(vec3_sub(goal, limb->root), &distance);
    fix16_t half = int_min(distance / 2, bone);
    fix16_t aside = root_rough((uint32_t)(fix_mul(bone, bone) - fix_mul(half, half))) << 8;
    vec3_t wish = vec3_add(vec3_cross(along, hinge), pull);
    limb->hinge = vec3_direction_rough(vec3_cross(wish, along), NULL);
    limb->bend = vec3_cross(along, limb->hinge);
    limb->middle = vec3_along(vec3_along(limb->root, along, half), limb->bend, aside);
    limb->end = vec3_along(limb->root, along, 2 * half);
}

void skeleton_solve(skeleton_t *skeleton, const pose_t *pose, const placing_t *placing)
{
    skeleton->placing = *placing;
    solve_trunk(skeleton, pose);
    skeleton->head = skeleton->chest;
    basis_turn_left(&skeleton->head, pose_angle(pose->glance));
    basis_lean_forward(&skeleton->head, pose_angle(pose->nod));

    const basis_t *chest = &skeleton->chest, *pelvis = &skeleton->pelvis;
    for (int side = LEFT; side <= RIGHT; side++) {
        int sign = side_sign(side);
        vec3_t elbow_pull = vec3_along(vec3_scale(chest->left, sign * ELBOW_OUTWARD),
                                       chest->forward, -ELBOW_BACKWARD);
        solve_limb(&skeleton->limbs[LIMB_HANDS + side], pose->hands[side], ARM_BONE,
                   vec3_negate(chest->left), elbow_pull);

        basis_t *foot = &skeleton->feet[side];
        *foot = BASIS_IDENTITY;
        basis_turn_left(foot, pose_angle(sign * pose->splay / 2));
        basis_lean_forward(foot, pose_angle(pose->toes[side]));
        solve_limb(&skeleton->limbs[LIMB_FEET + side],
                   vec3_along(pose->feet[side], foot->up, ANKLE_HEIGHT), LEG_BONE, pelvis->left,
                   vec3_scale(pelvis->left, sign * fix_mul(pose->splay, SPLAY_A_DEGREE)));
    }
}
