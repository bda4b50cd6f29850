/* The patches of movers, which wait in the frame's layers until the level has had its say. */
#ifndef RENDER_MOVING_PATCHES_H
#define RENDER_MOVING_PATCHES_H

#include "level/placement.h"
#include "render/veils.h"

#define MOVING_PATCHES_MAX 2048

typedef struct {
    slope_t slope; /* first, so that a sliver leads back to this */
    patch_t patch;
    pack_face_t face; /* where it is in the world */
    uint32_t span_count;
    uint8_t mover;
    bool is_veil;
} moving_patch_t;

typedef struct {
    moving_patch_t *items;
    int count;

    /* While one mover is being laid out. The frame's own view is then from its space at rest. */
    const view_t *world_view;
    placement_t placement;
    uint8_t mover;
    int top, bottom; /* of the rows that it has taken from the frame's coverage */

    /* Of the last picture. A hidden mover was in view, and did not show. */
    bool was_in_view[1 + LEVEL_MAX_MOVERS], was_hidden[1 + LEVEL_MAX_MOVERS];
    uint32_t last_doubtful; /* the mover whose turn was last, or 0 if all had one */
} moving_patches_t;

/* For a patch that is complete. */
void moving_patches_take(moving_patches_t *moving, frame_t *frame, const patch_t *patch,
                         const ring_t *ring, bool is_veil);

/* Gives what is left of them to the crew, or to the veils. */
void moving_patches_finish(moving_patches_t *moving, crew_t *crew, veils_t *veils);

#endif
