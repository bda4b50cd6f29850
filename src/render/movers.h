/* Walks the level with the movers that are in view. Each is walked as the level is, with the eye
 * taken into its space at rest, so it is textured, lit and fogged by the same code and from the
 * same tiles. */
#ifndef RENDER_MOVERS_H
#define RENDER_MOVERS_H

#include "level/machinery.h"
#include "render/walk.h"

typedef struct {
    const level_t *level;
    const pack_t *pack;
    moving_patches_t patches;
    placement_t *placements; /* these two by the mover's number */
    visitor_t *visitors;
} movers_t;

bool movers_create(movers_t *movers, arena_t *memory, const level_t *level, const pack_t *pack);

/* Gives how many faces it had to bring into view. */
int movers_walk_with_level(movers_t *movers, const face_pass_t *pass, const machinery_t *machinery);

#endif
