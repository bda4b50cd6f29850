/* Poses on bars and ropes. */
#include "anim/cue.h"
#include "anim/keys.h"

#define FULL_SWING F16(300)

static pose_t hanging_by_both_hands(fix16_t apart)
{
    pose_t pose = key_pose(KEY_HANG);
    pose.hips = vec3(0, 0, F16(25));
    pose.lean = pose.curl = 0;
    pose.nod = F16(-8);
    pose.splay = F16(6);
    for (int side = LEFT; side <= RIGHT; side++) {
        pose.hands[side] = vec3(0, side_sign(side) * apart, F16(20));
        pose.feet[side] = vec3(0, side_sign(side) * F16(2.5), F16(-2));
        pose.toes[side] = F16(55);
    }
    return pose;
}

/* The legs trail into the swing, and whip through ahead of it. */
void pose_swing(posing_t *posing, const anim_cue_t *cue)
{
    const player_t *player = cue->player;
    pose_t *pose = &posing->pose;
    const angle_t angle = ((angle_t)player->progress << FIX_BITS) - ANGLE_HALF;
    const fix16_t pace = fix_share(vec3_length(player->velocity), 0, FULL_SWING);
    const fix16_t whip = fix16_clamp(angle_sin(angle) * 3 / 2 - pace / 3, -FIX_ONE, FIX_ONE);
    *pose = hanging_by_both_hands(F16(1));
    pose->flip = -turn_to_degrees((turn_t)angle);
    pose->hips.x = whip * -2;
    pose->curl = whip * 10;
    pose->nod += fix16_clamp(-pose->flip / 3, F16(-30), F16(25));
    for (int side = LEFT; side <= RIGHT; side++) {
        pose->feet[side].x = whip * (side == LEFT ? 16 : 13);
        pose->feet[side].z += (fix16_t)fix_abs(whip) * (whip > 0 ? 9 : 13);
    }
}

/* The knees come up, and the wind carries the body back. */
void pose_zip(posing_t *posing, const anim_cue_t *cue)
{
    pose_t *pose = &posing->pose;
    const fix16_t pace = fix_share(cue->speed, 0, 2 * FULL_SWING);
    *pose = hanging_by_both_hands(F16(-4.5));
    pose->hands[LEFT].x = F16(2);
    pose->curl = F16(8);
    pose->splay = F16(16);
    pose->tilt = wave(cue->clock, F16(3));
    pose->hips.x = pace * -4;
    for (int side = LEFT; side <= RIGHT; side++)
        pose->feet[side] = vec3((side == LEFT ? F16(13) : F16(4)) - pace * 6 +
                                    wave(cue->clock * 2, side_sign(side) * F16(1.5)),
                                side_sign(side) * F16(4), side == LEFT ? F16(13) : F16(9));
}
