/* The runner's animation. The movement state decides what input does; this, which follows it and
 * never feeds back, decides the pose. */
#ifndef ANIM_ANIM_H
#define ANIM_ANIM_H

#include "anim/contacts.h"
#include "anim/scarf.h"

typedef struct {
    animation_fn *pose;
    int blend_ticks; /* into it */
} animation_t;

typedef enum {
    EXPRESSION_CALM,
    EXPRESSION_BLINKING,
    EXPRESSION_STRAINING,
    EXPRESSION_STARTLED,
    EXPRESSION_JOYFUL,
    EXPRESSION_COUNT,
} expression_t;

typedef struct {
    skeleton_t skeleton;
    scarf_t scarf;
    expression_t expression;

    mood_t mood; /* set by the owner */
    animation_t animation;
    bool aiming, is_grounded;
    anim_cue_t cue;
    contacts_t contacts;

    /* A blend plays the new animation in full, plus a difference from the old that dies away. */
    pose_t shown, goal, difference;
    fix16_t blend_left, blend_speed;

    vec3_t last_position;
    angle_t last_yaw, last_stride;
    fix16_t last_speed;
    fix16_t stretch; /* a share of its height: above 0 in a spring, and below in a landing */
    int blink_ticks;
    fix16_t step_lag; /* the figure is still this far above the capsule, after a stair */
} anim_t;

void anim_reset(anim_t *anim, const player_t *player, const terrain_t *terrain,
                const tuning_t *tuning);
void anim_tick(anim_t *anim, const player_t *player, const terrain_t *terrain,
               const tuning_t *tuning);

/* Where a hand or a foot is in the world. */
vec3_t anim_limb_end(const anim_t *anim, int limb);

#endif
