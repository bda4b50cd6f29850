#include "anim/cue.h"
#include "anim/keys.h"

#define BOUNDING_SPEED F16(200)
#define DESCENT_FROM F16(110) /* upward speeds */
#define DESCENT_BY F16(-230)
#define PLUMMET_FROM F16(-430)
#define PLUMMET_BY F16(-720)
#define SPRING_TICKS F16(8)
#define SPRING_LAG F16(7)
#define SPENT_AFTER 6 /* wall jumps in a row */

/* Every time in the air ends the same way: feet down, arms out, and flailing if it is far. */
static void finish_flight(pose_t *pose, const anim_cue_t *cue, int side)
{
    fix16_t rise = cue->player->velocity.z;
    fix16_t panic = FIX_ONE - fix_share(rise, PLUMMET_BY, PLUMMET_FROM);
    key_blend(pose, KEY_DESCEND,
              fix_smoothstep(FIX_ONE - fix_share(rise, DESCENT_BY, DESCENT_FROM)));
    key_blend(pose, KEY_PLUMMET, panic);
    for (int i = LEFT; panic && i <= RIGHT; i++) {
        angle_t phase = cue->clock * 3 + (i ? ANGLE_HALF : 0);
        pose->hands[i].x += wave(phase, panic * 7);
        pose->hands[i].z += wave(phase + ANGLE_QUARTER, panic * 4);
        pose->feet[i].x -= wave(phase, panic * 8);
        pose->feet[i].z += wave(phase + ANGLE_QUARTER, panic * 3);
    }
    if (side == RIGHT)
        pose_mirror(pose);
    pose->tilt += cue->bank / 2;
}

/* Each wall jump in a row is more of a heave. */
static void tire(pose_t *pose, const anim_cue_t *cue)
{
    fix16_t spent = int_clamp(cue->player->wall_jumps - 1, 0, SPENT_AFTER) * FIX_ONE / SPENT_AFTER;
    pose->curl += spent * 30;
    pose->nod += spent * 22;
    for (int side = LEFT; side <= RIGHT; side++) {
        pose->hands[side].z = fix_lerp(pose->hands[side].z, F16(-11), fix_mul(spent, F16(0.8)));
        pose->feet[side].z -= spent * 6;
    }
}

void pose_jump(posing_t *posing, const anim_cue_t *cue)
{
    posing->pose = key_pose(KEY_HOP);
    key_blend(&posing->pose, KEY_BOUND, fix_share(cue->speed, 0, BOUNDING_SPEED));
    /* A jump leaves on the tick of its press, so the figure lags behind it to show the push. */
    if (cue->player->launch == LAUNCH_JUMP && cue->ticks < SPRING_TICKS) {
        fix16_t push = wave((angle_t)fix_share(cue->ticks, 0, SPRING_TICKS) << 15, FIX_ONE);
        key_blend(&posing->pose, KEY_SPRING, push);
        posing->pose.shift.z -= fix_mul(push, SPRING_LAG);
    }
    finish_flight(&posing->pose, cue, cue->leading_leg);
}

void pose_kick(posing_t *posing, const anim_cue_t *cue)
{
    posing->pose = key_pose(KEY_KICK);
    tire(&posing->pose, cue);
    finish_flight(&posing->pose, cue, cue->player->wall_jumps & 1);
}

void pose_leap(posing_t *posing, const anim_cue_t *cue)
{
    posing->pose = key_pose(KEY_LEAP);
    tire(&posing->pose, cue);
    finish_flight(&posing->pose, cue, cue->player->wall_jumps & 1);
}

void pose_dive(posing_t *posing, const anim_cue_t *cue)
{
    posing->pose = key_pose(KEY_DIVE);
    fix16_t along_path = F16(90) - turn_to_degrees(vec3_pitch(cue->player->velocity));
    posing->pose.flip = (posing->pose.flip + along_path) / 2;
}

void pose_boost(posing_t *posing, const anim_cue_t *cue)
{
    vec3_t left = vec3_from_yaw(cue->player->yaw + ANGLE_QUARTER);
    posing->pose = key_pose(KEY_BOOST);
    tire(&posing->pose, cue);
    finish_flight(&posing->pose, cue, vec3_dot(cue->player->wall_normal, left) > 0 ? RIGHT : LEFT);
}

/* The rope lets go, and the runner turns over once. */
void pose_release(posing_t *posing, const anim_cue_t *cue)
{
    const fix16_t somersault_ticks = F16(26);
    fix16_t through = fix_share(cue->ticks, 0, somersault_ticks);
    posing->pose = key_pose(KEY_HOP);
    finish_flight(&posing->pose, cue, LEFT);
    key_blend(&posing->pose, KEY_TUCK, fix16_min(FIX_ONE, wave((angle_t)through << 15, F16(1.6))));
    posing->pose.flip = fix_smoothstep(through) * 360;
}

void pose_hook(posing_t *posing, const anim_cue_t *cue)
{
    const player_t *player = cue->player;
    pose_t *pose = &posing->pose;
    vec3_t rope = vec3_sub(player->hook_point, vec3_raised(player->position, player->height / 2));
    *pose = key_pose(KEY_HOOK);
    pose->turn = turn_to_degrees(angle_between(player->yaw, vec3_yaw(rope)));
    pose->flip = fix_mul(F16(90) - turn_to_degrees(vec3_pitch(rope)), F16(0.8));
    for (int side = LEFT; side <= RIGHT; side++)
        pose->feet[side].x += wave(cue->clock * 5, side_sign(side) * F16(1.5));
}

void pose_add_aim(posing_t *posing, const anim_cue_t *cue)
{
    const fix16_t arm_length = F16(19);
    const player_t *player = cue->player;
    pose_t *pose = &posing->pose;
    state_t stance = player_stance(player);
    if (stance == STATE_GROUND || stance == STATE_AIR)
        key_blend(pose, KEY_AIM, stance == STATE_GROUND ? F16(0.8) : F16(0.45));
    placing_t placing = pose_placing(pose, player->position, player->yaw, cue->scale);
    vec3_t aim = vec3_sub(player->hook_point, vec3_raised(player->position, player->height));
    aim = basis_inward(&placing.axes, vec3_direction_rough(aim, NULL));
    pose->hands[RIGHT] = vec3_scale(aim, arm_length);
    pose->nod = -pose->lean - pose->curl - aim.z * 50;
    posing->touches[LIMB_HANDS + RIGHT] = TOUCH_NOTHING;
}
