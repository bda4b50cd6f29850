/* The scarf: two tails, each a chain of points that hangs from the neck and streams in the wind of
 * the runner's own motion. */
#ifndef ANIM_SCARF_H
#define ANIM_SCARF_H

#include "anim/skeleton.h"

#define SCARF_TAILS 2
#define SCARF_POINTS 8 /* of the long tail */

typedef struct {
    vec3_t points[SCARF_TAILS][SCARF_POINTS]; /* in the world */
    vec3_t shown[SCARF_TAILS][SCARF_POINTS];  /* the same, with the waves that run down the cloth */
    vec3_t across[SCARF_TAILS][SCARF_POINTS]; /* from each to the cloth's edge */
    angle_t flutter;
} scarf_t;

static inline int scarf_points(int tail)
{
    return tail == 0 ? SCARF_POINTS : SCARF_POINTS / 2;
}

void scarf_reset(scarf_t *scarf, const skeleton_t *skeleton);
void scarf_tick(scarf_t *scarf, const skeleton_t *skeleton, fix16_t speed, fix16_t time_scale);

#endif
