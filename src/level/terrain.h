/* All that is solid at one moment: the level, and the movers that are near some place. */
#ifndef LEVEL_TERRAIN_H
#define LEVEL_TERRAIN_H

#include "level/machinery.h"

typedef struct {
    box_t bounds;
    placement_t placement;
    uint32_t mover;
} placed_t;

/* With no movers, it is the world that stands still. */
typedef struct {
    const level_t *level;
    const placed_t *movers;
    int count;
} terrain_t;

typedef struct {
    placed_t items[LEVEL_MAX_MOVERS];
} terrain_room_t;

static inline terrain_t terrain_still(const level_t *level)
{
    return (terrain_t){level, NULL, 0};
}

/* Places the solid movers that could be within `reach` of `centre`. It points into `room`. */
terrain_t terrain_around(terrain_room_t *room, const level_t *level, const machinery_t *machinery,
                         vec3_t centre, fix16_t reach);

/* NULL if that mover is not in it. */
const placed_t *terrain_find(const terrain_t *terrain, uint32_t mover);

#endif
