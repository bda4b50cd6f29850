/* What the animations go by: the runner's state, and the little that they remember of its past. */
#ifndef ANIM_CUE_H
#define ANIM_CUE_H

#include "anim/pose.h"
#include "config/tuning.h"
#include "level/terrain.h"
#include "move/player.h"

typedef enum {
    MOOD_NONE,
    MOOD_PLEASED, /* at a finish */
    MOOD_ELATED,  /* at a best time */
} mood_t;

typedef struct {
    const player_t *player;
    const terrain_t *terrain;
    const tuning_t *tuning;
    fix16_t scale;      /* of the figure */
    fix16_t speed;      /* level */
    fix16_t ticks;      /* in this animation */
    angle_t clock;      /* a turn a second, for breathing and flailing */
    fix16_t cycle;      /* the distance that two steps cover */
    fix16_t bank;       /* degrees, into a turn */
    fix16_t squash;     /* units, from a landing */
    vec3_t heading;     /* of a climb or a shimmy, in the pose's axes; its length is 0 to 1 */
    int leading_leg;    /* LEFT or RIGHT, at the last launch */
    fix16_t surge;      /* degrees: forward while gathering speed, and back while losing it */
    fix16_t look;       /* degrees, to the left: the head turns before the body does */
    fix16_t idle_ticks; /* spent standing about; it wraps */
    fix16_t ease;       /* 0 to 1: how far the runner has settled into standing about */
    mood_t mood;
} anim_cue_t;

/* What a pose's hands and feet are put on. */
typedef enum {
    TOUCH_NOTHING,
    TOUCH_FLOOR,
    TOUCH_WALL,
    TOUCH_LEDGE,
} touch_t;

typedef struct {
    pose_t pose;
    touch_t touches[LIMB_COUNT];
    fix16_t lifts[LIMB_COUNT]; /* off a wall, in the middle of a step */
} posing_t;

typedef void animation_fn(posing_t *posing, const anim_cue_t *cue);

static inline void posing_touch(posing_t *posing, int limbs, touch_t touch)
{
    posing->touches[limbs + LEFT] = posing->touches[limbs + RIGHT] = touch;
}

/* `value` times the sine of `angle`. */
static inline fix16_t wave(angle_t angle, fix16_t value)
{
    return fine_mul(value, angle_sin_fine(angle));
}

/* The poses are in on_ground.c, in_air.c, on_wall.c and on_line.c: those that the rows of
 * move/states.h name, and a few that stand in for them. */
// NOLINTBEGIN(readability-redundant-declaration): rows share poses.
#define DECLARE_STATE_POSE(id, name, number, flags, caught_by, pose, ...) animation_fn pose_##pose;
#define DECLARE_LAUNCH_POSE(id, name, number, off_wall, pose, ...) animation_fn pose_##pose;
STATES(DECLARE_STATE_POSE)
LAUNCHES(DECLARE_LAUNCH_POSE)
// NOLINTEND(readability-redundant-declaration)
animation_fn pose_skid, pose_stagger, pose_lunge, pose_rest;

/* Standing still: at rest, fidgeting, or glad of a finish. It is in standing.c. */
#define IDLE_CYCLE_TICKS (24 * TICKS_PER_SECOND)
pose_t pose_standing(const anim_cue_t *cue);

/* Adds steps to a pose whose feet are at rest. `effort` runs from 0, standing, to 1, sprinting. */
void pose_add_strides(pose_t *pose, const anim_cue_t *cue, fix16_t effort);

/* Points the right arm along the aim, and leaves the rest as it is. */
void pose_add_aim(posing_t *posing, const anim_cue_t *cue);

#endif
