/* The scarf: two tails, each a chain of points that hangs from the neck and streams in the wind of
 * the runner's own motion. */
#ifndef ANIM_SCARF_H
#define ANIM_SCARF_H

#include "anim/skeleton.h"

#define SCARF_TAILS 2
#define SCARF_POINTS 7

typedef struct {
    vec3_t points[SCARF_TAILS][SCARF_POINTS]; /* in the world */
    vec3_t across[SCARF_TAILS][SCARF_POINTS]; /* from each to the cloth's edge */
    angle_t flutter;
} scarf_t;

void scarf_reset(scarf_t *scarf, const skeleton_t *skeleton);
void scarf_tick(scarf_t *scarf, const skeleton_t *skeleton, fix16_t speed, fix16_t time_scale);

#endif
