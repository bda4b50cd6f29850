#include "anim/cue.h"
#include "anim/keys.h"
#include "move/curves.h"

#define JOGGING_SPEED F16(110)
#define SPRINTING_SPEED F16(280)
#define SLOW_EFFORT F16(0.6) /* of a jog, against a sprint's */
#define FOOT_REACH F16(13)   /* ahead of and behind the hips, while it is down */
#define WINDED_BELOW F16(30) /* energy */
#define TUCK_RADIUS F16(14)

/* A sprinter's foot from toe-off to heel strike: forward, up, and how far the toes point down. */
static const int8_t swing[][3] = {{-13, 0, 35}, {-22, 9, 85}, {-17, 19, 105}, {-3, 17, 60},
                                  {12, 13, 10}, {17, 6, -18}, {13, 0, -8}};

static vec3_t swing_at(fix16_t share)
{
    fix16_t place = share * (int)(COUNT_OF(swing) - 1);
    const int8_t *from = swing[place >> FIX_BITS], *to = swing[(place >> FIX_BITS) + 1];
    vec3_t point;
    for (int i = 0; i < 3; i++)
        point.axis[i] = from[i] * FIX_ONE + (to[i] - from[i]) * (place % FIX_ONE);
    return point;
}

void pose_add_strides(pose_t *pose, const anim_cue_t *cue, fix16_t effort)
{
    /* The foot stays down for as long as it can keep still on the ground. */
    fix16_t reach = fix16_min(FIX_ONE, fix_mul(effort, F16(1.6)));
    fix16_t down = fix16_clamp(fix_div(2 * FOOT_REACH, cue->cycle), F16(0.2), FIX_HALF);
    for (int side = LEFT; side <= RIGHT; side++) {
        angle_t phase = cue->player->stride + (side ? ANGLE_HALF : 0);
        fix16_t share = (fix16_t)(phase >> FIX_BITS);
        vec3_t step;
        if (share < down) {
            fix16_t through = fix_div(share, down);
            step = vec3(fix_lerp(FOOT_REACH, -FOOT_REACH, through), 0,
                        fix_mul(fix_mul(through, through), swing[0][2] * FIX_ONE));
        } else {
            step = swing_at(fix16_min(fix_div(share - down, FIX_ONE - down), FIX_ONE - 1));
        }
        pose->feet[side].x += fix_mul(step.x, reach);
        pose->feet[side].z += fix_mul(step.y, effort);
        pose->toes[side] += fix_mul(step.z, effort);

        fix16_t arm = wave(phase - ANGLE_DEG(60), effort);
        pose->hands[side] = vec3_add(pose->hands[side], vec3(arm * 12, -side_sign(side) * arm * 2,
                                                             arm * 3 + fix_mul(arm, arm) * 4));
    }
    angle_t stride = cue->player->stride;
    fix16_t twist = wave(stride + ANGLE_DEG(120), effort * 20);
    pose->twist += twist;
    pose->glance -= twist;
    pose->hips.z += wave(2 * stride - ANGLE_DEG(160), fix_mul(effort, F16(1.7)));
    pose->hips.y += wave(stride + ANGLE_DEG(40), fix_mul(effort, F16(0.7)));
}

static void breathe(pose_t *pose, const anim_cue_t *cue, fix16_t tiredness)
{
    fix16_t breath =
        tiredness > FIX_HALF ? wave(cue->clock * 2, 2 * FIX_ONE) : wave(cue->clock, FIX_ONE / 2);
    pose->curl += 2 * breath;
    pose->hips.z -= breath / 4;
}

void pose_run(posing_t *posing, const anim_cue_t *cue)
{
    const player_t *player = cue->player;
    pose_t *pose = &posing->pose;
    fix16_t jog = fix_share(cue->speed, 0, JOGGING_SPEED);
    fix16_t sprint = fix_share(cue->speed, JOGGING_SPEED, SPRINTING_SPEED);
    fix16_t tiredness =
        player->exhausted ? FIX_ONE : FIX_ONE - fix_share(player->energy, 0, WINDED_BELOW);
    *pose = jog < FIX_ONE ? pose_standing(cue) : key_pose(KEY_JOG);
    if (jog < FIX_ONE) {
        key_blend(pose, KEY_WINDED, cue->mood == MOOD_NONE ? tiredness : 0);
        breathe(pose, cue, tiredness);
        key_blend(pose, KEY_JOG, jog);
    }
    key_blend(pose, KEY_SPRINT, sprint);
    pose->curl += fix_mul(tiredness, jog) * 16;
    pose_add_strides(pose, cue, fix_lerp(fix_mul(jog, SLOW_EFFORT), FIX_ONE, sprint));

    pose->tilt += cue->bank;
    pose->hips.y += cue->bank / 3;
    pose->glance += cue->look;
    pose->twist += cue->look / 3;
    pose->lean += cue->surge;
    pose->nod -= cue->surge / 2;
    pose->hips.z -= cue->squash + (fix16_t)(fix_abs(cue->surge) + fix_abs(cue->bank)) / 10;
    pose->lean += cue->squash * 2;
    for (int side = LEFT; side <= RIGHT; side++)
        pose->hands[side] = vec3_add(
            pose->hands[side], vec3(0, side_sign(side) * cue->squash * 2 / 3, cue->squash / 2));
    posing_touch(posing, LIMB_FEET, TOUCH_FLOOR);
}

void pose_skid(posing_t *posing, const anim_cue_t *cue)
{
    posing->pose = key_pose(KEY_SKID);
    posing->pose.turn =
        turn_to_degrees(angle_between(cue->player->yaw, vec3_yaw(cue->player->velocity)));
    posing_touch(posing, LIMB_FEET, TOUCH_FLOOR);
}

void pose_stagger(posing_t *posing, const anim_cue_t *cue)
{
    const fix16_t rising_ticks = F16(12);
    posing->pose = key_pose(KEY_STAND);
    key_blend(&posing->pose, KEY_STAGGER,
              fix_ease_between(cue->player->stagger_ticks * FIX_ONE, 0, rising_ticks));
    posing_touch(posing, LIMB_FEET, TOUCH_FLOOR);
}

void pose_crouch(posing_t *posing, const anim_cue_t *cue)
{
    const fix16_t crawl_height = F16(20), crouch_height = F16(27), full_speed = F16(50);
    pose_t *pose = &posing->pose;
    fix16_t height = fix_div(cue->player->height, cue->scale);
    *pose = key_pose(KEY_CRAWL);
    key_blend(pose, KEY_CROUCH, fix_share(height, crawl_height, crouch_height));
    breathe(pose, cue, 0);
    fix16_t effort = fix_share(cue->speed, 0, full_speed);
    for (int side = LEFT; side <= RIGHT; side++) {
        angle_t phase = cue->player->stride + (side ? ANGLE_HALF : 0);
        fix16_t ahead = wave(phase + ANGLE_QUARTER, effort), up = wave(phase + ANGLE_HALF, effort);
        pose->feet[side].x += ahead * 7;
        pose->feet[side].z += fix16_max(up, 0) * 3;
        pose->hands[side].x -= ahead * 5;
    }
    posing_touch(posing, LIMB_FEET, TOUCH_FLOOR);
}

/* Lays the figure along the slope that it is on. */
static void lie_on_slope(pose_t *pose, const anim_cue_t *cue)
{
    vec3_t normal = cue->player->ground_normal;
    angle_t slope = angle_atan2(vec3_dot(normal, vec3_from_yaw(cue->player->yaw)), normal.z);
    pose->flip += turn_to_degrees((turn_t)slope);
    pose->shift =
        vec3_along(pose->shift, vec3_sub(normal, VEC3_UP), fix_mul(POSE_PIVOT, cue->scale));
}

void pose_slide(posing_t *posing, const anim_cue_t *cue)
{
    pose_t *pose = &posing->pose;
    /* Under a low ceiling the capsule stays down when the curve would rise, and so does the pose.
     */
    fix16_t lowest = fix_mul(cue->tuning->body.height, cue->tuning->slide.height);
    fix16_t held_down = FIX_ONE - fix_share(cue->player->height, lowest, cue->tuning->body.height);
    *pose = key_pose(KEY_SPRINT);
    key_blend(pose, KEY_SLIDE, fix16_max(curve_slide_depth(cue->player->progress), held_down));
    pose->tilt += cue->bank / 2;
    lie_on_slope(pose, cue);
    posing_touch(posing, LIMB_FEET, TOUCH_FLOOR);
}

void pose_roll(posing_t *posing, const anim_cue_t *cue)
{
    pose_t *pose = &posing->pose;
    fix16_t depth = curve_roll_depth(cue->player->progress);
    *pose = key_pose(KEY_JOG);
    key_blend(pose, KEY_TUCK, depth);
    pose->flip = curve_roll_travel(cue->player->progress) * 360;
    pose->shift.z = -fix_mul(fix_mul(POSE_PIVOT - TUCK_RADIUS, depth), cue->scale);
}
