/* The patches of movers, which wait until the level has contested their claims. */
#ifndef RENDER_MOVING_PATCHES_H
#define RENDER_MOVING_PATCHES_H

#include "level/placement.h"
#include "render/veils.h"

typedef struct {
    patch_t patch;
    pack_face_t face; /* where it is in the world */
} moving_patch_t;

typedef struct {
    moving_patch_t *items;        /* one for each of the frame's claims */
    const placement_t *placement; /* of the mover that is being laid out */
} moving_patches_t;

/* For a patch that is complete. */
void moving_patches_take(const moving_patches_t *moving, frame_t *frame, const patch_t *patch,
                         const ring_t *ring, bool is_veil);

/* Gives what is left of them to the crew, or to the veils. */
void moving_patches_finish(const moving_patches_t *moving, crew_t *crew, veils_t *veils);

#endif
