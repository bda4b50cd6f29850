#include "anim/cue.h"
#include "anim/keys.h"

#define EASE_TICKS F16(22) /* into a fidget, and out of it */
#define LEAP_TICKS 52
#define LEAPS 2
#define LEAP_HEIGHT 17

/* In ticks of standing about. */
static const struct {
    key_pose_t key;
    int from, to;
    int glance; /* degrees, by which the head sweeps from side to side meanwhile */
} FIDGETS[] = {
    {KEY_STAND, 150, 390, 50},
    {KEY_SCOUT, 450, 720, 24},
    {KEY_LIMBER, 810, 930, 0},
    {KEY_AKIMBO, 1020, 1380, 30},
};

static void fidget(pose_t *pose, const anim_cue_t *cue)
{
    for (size_t i = 0; i < COUNT_OF(FIDGETS); i++) {
        fix16_t from = FIDGETS[i].from * FIX_ONE, to = FIDGETS[i].to * FIX_ONE;
        fix16_t depth = fix16_min(cue->idle_ticks - from, to - cue->idle_ticks);
        if (depth <= 0)
            continue;
        fix16_t share = fix_mul(fix_ease_between(depth, 0, EASE_TICKS), cue->ease);
        angle_t sweep = (angle_t)fix_share(cue->idle_ticks, from, to) << FIX_BITS;
        fix16_t glance = fix16_clamp(wave(sweep, 2 * share), -share, share) * FIDGETS[i].glance;
        key_blend(pose, FIDGETS[i].key, share);
        pose->glance += glance;
        pose->twist += glance / 3;
    }
}

/* A half wave that lasts from `from` to `to`, and is 0 outside. */
static fix16_t arch(fix16_t ticks, int from, int to)
{
    return wave((angle_t)fix_share(ticks, from * FIX_ONE, to * FIX_ONE) << (FIX_BITS - 1), FIX_ONE);
}

/* The runner crouches and leaps with a fist in the air, and then keeps it there. */
static pose_t cheer(const anim_cue_t *cue)
{
    const int wait_ticks = 20, off_at = 16, down_at = 44;
    pose_t pose = key_pose(KEY_CHEER);
    fix16_t ticks = cue->ticks - wait_ticks * FIX_ONE;
    pose.hands[RIGHT].z -= F16(3) + wave(cue->clock * 2, F16(3));
    for (int leap = 0; leap < LEAPS; leap++, ticks -= LEAP_TICKS * FIX_ONE) {
        fix16_t flight = arch(ticks, off_at, down_at);
        key_blend(&pose, KEY_GATHER, arch(ticks, 0, off_at + 2));
        key_blend(&pose, KEY_LEAP_FOR_JOY, fix16_min(2 * flight, FIX_ONE));
        key_blend(&pose, KEY_GATHER, arch(ticks, down_at - 1, down_at + 12) / 2);
        pose.hips.z += flight * LEAP_HEIGHT;
        for (int side = LEFT; side <= RIGHT; side++)
            pose.feet[side].z += flight * LEAP_HEIGHT;
    }
    return pose;
}

pose_t pose_standing(const anim_cue_t *cue)
{
    if (cue->mood == MOOD_ELATED)
        return cheer(cue);
    pose_t pose = key_pose(cue->mood == MOOD_PLEASED ? KEY_AKIMBO : KEY_STAND);
    if (cue->ease > 0)
        fidget(&pose, cue);
    return pose;
}
