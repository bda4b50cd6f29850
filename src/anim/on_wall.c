#include "anim/cue.h"
#include "anim/keys.h"
#include "move/curves.h"

#define MAX_WALL_SHIFT F16(20)
#define HANG_DROP F16(56) /* from the ledge to the origin of KEY_HANG */

/* Moves the figure toward the wall or away, to the distance that the keys were drawn at. */
static void close_with_wall(pose_t *pose, const anim_cue_t *cue)
{
    const player_t *player = cue->player;
    vec3_t middle = vec3_raised(player->position, player->height / 2);
    fix16_t distance = vec3_dot(vec3_sub(middle, player->wall_point), player->wall_normal);
    fix16_t excess = distance - fix_mul(POSE_WALL_DISTANCE, cue->scale);
    pose->shift =
        vec3_scale(player->wall_normal, -fix16_clamp(excess, -MAX_WALL_SHIFT, MAX_WALL_SHIFT));
}

/* Turns the figure until the wall is `bearing` to the left of ahead. */
static void put_wall_at(pose_t *pose, const anim_cue_t *cue, turn_t bearing)
{
    angle_t to_wall = vec3_yaw(vec3_negate(cue->player->wall_normal));
    pose->turn = turn_to_degrees(angle_between(cue->player->yaw, to_wall - (angle_t)bearing));
    close_with_wall(pose, cue);
}

static int side_of_wall(const player_t *player)
{
    vec3_t left = vec3_from_yaw(player->yaw + ANGLE_QUARTER);
    return vec3_dot(player->wall_normal, left) > F16(0.05) ? RIGHT : LEFT;
}

/* For a key that has the wall on its left. The feet and the nearer hand go on it. */
static void go_alongside(posing_t *posing, const anim_cue_t *cue, int side)
{
    if (side == RIGHT)
        pose_mirror(&posing->pose);
    put_wall_at(&posing->pose, cue, side_sign(side) * TURN_DEG(90));
    posing->touches[LIMB_HANDS + side] = TOUCH_WALL;
    posing_touch(posing, LIMB_FEET, TOUCH_WALL);
}

void pose_run_up(posing_t *posing, const anim_cue_t *cue)
{
    pose_t *pose = &posing->pose;
    *pose = key_pose(KEY_RUN_UP);
    fix16_t reaching = fix_ease_between(cue->player->progress, FIX_HALF, FIX_ONE);
    for (int side = LEFT; side <= RIGHT; side++) {
        angle_t phase = cue->player->stride + (side ? ANGLE_HALF : 0);
        fix16_t high = wave(phase + ANGLE_QUARTER, FIX_ONE);
        pose->feet[side].z += high * 10;
        pose->hands[side].z = fix_lerp(pose->hands[side].z - high * 13, F16(17), reaching);
        posing->lifts[LIMB_FEET + side] = fix16_max(wave(phase + ANGLE_HALF, F16(7)), 0);
    }
    pose->twist += wave(cue->player->stride + ANGLE_QUARTER, F16(12));
    put_wall_at(pose, cue, 0);
    posing_touch(posing, LIMB_FEET, TOUCH_WALL);
}

void pose_wall_run(posing_t *posing, const anim_cue_t *cue)
{
    int side = side_of_wall(cue->player);
    pose_t *pose = &posing->pose;
    const pose_t still = key_pose(KEY_WALL_RUN);
    *pose = still;
    pose_add_strides(pose, cue, FIX_ONE);
    pose->hands[LEFT] = still.hands[LEFT];
    /* The wall is this run's floor, so a step lifts the foot out from it. */
    for (int foot = LEFT; foot <= RIGHT; foot++) {
        fix16_t lift = (pose->feet[foot].z - still.feet[foot].z) / 2;
        pose->feet[foot].z -= lift;
        posing->lifts[LIMB_FEET + (foot ^ side)] = lift;
    }
    go_alongside(posing, cue, side);
}

void pose_wall_slide(posing_t *posing, const anim_cue_t *cue)
{
    posing->pose = key_pose(KEY_WALL_SLIDE);
    posing->pose.hands[RIGHT].z += wave(cue->clock * 2, F16(2));
    put_wall_at(&posing->pose, cue, 0);
    posing->touches[LIMB_HANDS + LEFT] = TOUCH_WALL;
    posing_touch(posing, LIMB_FEET, TOUCH_WALL);
}

void pose_cling(posing_t *posing, const anim_cue_t *cue)
{
    posing->pose = key_pose(KEY_CLING);
    posing->pose.hips.z += wave(cue->clock, F16(0.6));
    go_alongside(posing, cue, side_of_wall(cue->player));
}

/* The capsule is short in a climb, and the figure keeps to its middle. */
static void lie_on_wall(posing_t *posing, const anim_cue_t *cue)
{
    pose_t *pose = &posing->pose;
    close_with_wall(pose, cue);
    pose->shift.z += cue->player->height / 2 - fix_mul(POSE_PIVOT, cue->scale);
    pose->flip = -turn_to_degrees(cue->player->pitch);
    posing_touch(posing, LIMB_HANDS, TOUCH_WALL);
    posing_touch(posing, LIMB_FEET, TOUCH_WALL);
}

/* From 1 down to -1 while a limb holds on, and back while it reaches. */
static fix16_t hold_and_reach(angle_t phase)
{
    return 2 * (fix16_t)(angle_distance(phase, ANGLE_HALF) >> 15) - FIX_ONE;
}

void pose_climb(posing_t *posing, const anim_cue_t *cue)
{
    pose_t *pose = &posing->pose;
    *pose = key_pose(KEY_CLIMB);
    fix16_t effort;
    vec3_direction_rough(cue->heading, &effort);
    /* At rest one hand stays higher than the other. */
    for (int limb = 0; limb < LIMB_COUNT; limb++) {
        bool is_late = limb == LIMB_HANDS + RIGHT || limb == LIMB_FEET + LEFT;
        angle_t phase = cue->player->stride + (is_late ? ANGLE_HALF : 0);
        fix16_t ahead = hold_and_reach(phase);
        pose->limbs[limb].y += fix_mul(cue->heading.y, ahead) * 7;
        pose->limbs[limb].z +=
            fix_mul(cue->heading.z, ahead) * 8 + (FIX_ONE - effort) * (is_late ? -3 : 4);
        posing->lifts[limb] = fix16_max(wave(phase + ANGLE_HALF, effort * 3), 0);
    }
    pose->tilt +=
        cue->heading.y * 10 - wave(cue->player->stride + ANGLE_QUARTER, cue->heading.z * 6);
    pose->glance += cue->heading.y * 45;
    pose->nod += fix16_max(-cue->heading.z, 0) * 50;
    lie_on_wall(posing, cue);
}

void pose_lunge(posing_t *posing, const anim_cue_t *cue)
{
    pose_t *pose = &posing->pose;
    *pose = key_pose(KEY_LUNGE);
    pose->tilt += cue->heading.y * 32;
    for (int side = LEFT; side <= RIGHT; side++) {
        pose->hands[side].y += cue->heading.y * 11;
        pose->feet[side].y -= cue->heading.y * 11;
    }
    lie_on_wall(posing, cue);
    posing_touch(posing, LIMB_FEET, TOUCH_NOTHING);
}

void pose_rest(posing_t *posing, const anim_cue_t *cue)
{
    posing->pose = key_pose(KEY_REST);
    posing->pose.hands[RIGHT].y += wave(cue->clock * 3, F16(1.5));
    posing->pose.curl += wave(cue->clock, F16(3));
    lie_on_wall(posing, cue);
    posing->touches[LIMB_HANDS + RIGHT] = TOUCH_NOTHING;
}

/* The figure hangs from its hands, wherever the capsule is. */
static vec3_t shift_to_hang(const anim_cue_t *cue, vec3_t position)
{
    const player_t *player = cue->player;
    vec3_t origin = vec3_along(player->ledge_point, vec3_flat(player->wall_normal),
                               fix_mul(POSE_WALL_DISTANCE, cue->scale));
    vec3_t shift = vec3_sub(vec3_raised(origin, -fix_mul(HANG_DROP, cue->scale)), position);
    for (int i = 0; i < 3; i++)
        shift.axis[i] = fix16_clamp(shift.axis[i], -MAX_WALL_SHIFT, MAX_WALL_SHIFT);
    return shift;
}

void pose_hang(posing_t *posing, const anim_cue_t *cue)
{
    pose_t *pose = &posing->pose;
    *pose = key_pose(KEY_HANG);
    fix16_t sway = wave(cue->player->stride, cue->heading.y * 4) + wave(cue->clock, F16(0.7));
    for (int side = LEFT; side <= RIGHT; side++) {
        angle_t phase = cue->player->stride + (side ? ANGLE_HALF : 0);
        pose->hands[side].y += fix_mul(cue->heading.y, hold_and_reach(phase)) * 5;
        pose->feet[side].y += sway - cue->heading.y * 5;
    }
    pose->hips.y += sway / 2;
    pose->glance += cue->heading.y * 40;
    pose->shift = shift_to_hang(cue, cue->player->position);
    posing_touch(posing, LIMB_HANDS, TOUCH_LEDGE);
}

void pose_ledge_up(posing_t *posing, const anim_cue_t *cue)
{
    const player_t *player = cue->player;
    pose_t *pose = &posing->pose;
    fix16_t rise = curve_ledge_rise(player->progress);
    if (player->mantling) {
        *pose = key_pose(KEY_JOG);
        key_blend(pose, KEY_VAULT, rise);
    } else {
        *pose = key_pose(KEY_HANG);
        key_blend(pose, KEY_PRESS, fix_ease_between(rise, 0, F16(0.55)));
        key_blend(pose, KEY_KNEE_UP, fix_ease_between(rise, F16(0.55), F16(0.95)));
    }
    fix16_t across = curve_ledge_across(player->progress);
    key_blend(pose, KEY_JOG, fix_mul(across, F16(0.8)));
    if (across < F16(0.3)) {
        posing_touch(posing, LIMB_HANDS, TOUCH_LEDGE);
        if (player->mantling)
            posing->touches[LIMB_HANDS + LEFT] = TOUCH_NOTHING;
    }
}
