/* Convex polygons in view space, and the cutting of them. A polygon is a list of pointers, so a cut
 * copies no corners and its two halves share the new ones. */
#ifndef RENDER_CLIP_H
#define RENDER_CLIP_H

#include "render/view.h"

/* Room for a level's largest face with every cut made. One that rounding has dented may lose a
 * corner instead. */
#define RING_MAX_CORNERS 36
#define CLIP_NEW_CORNERS 8

typedef struct {
    int count;
    corner_t *corners[RING_MAX_CORNERS];
} ring_t;

/* Cuts off what is beyond the sides of the view that are named in `outside`, and projects the new
 * corners, which go in `spare`. False if nothing is left. */
bool ring_clip(ring_t *ring, uint32_t outside, corner_t spare[CLIP_NEW_CORNERS],
               const view_t *view);

/* Cuts a ring that is in view where texel[axis] is `at`, into the parts below and above. */
void ring_split(const ring_t *ring, int axis, fix16_t at, ring_t parts[2], corner_t spare[2],
                const view_t *view);

#endif
