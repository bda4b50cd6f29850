/* The brush entities that move: their motion, their brushes, and the entity that sets each off. */
#ifndef COMPILE_MOVERS_H
#define COMPILE_MOVERS_H

#include "compile/solids.h"
#include "compile/wiring.h"

typedef struct {
    const map_entity_t *source;
    solid_list_t solids;
    bounds_t bounds, reach;
    mover_t mover;
    entity_t entity;
} moving_part_t;

typedef LIST(moving_part_t) part_list_t;

part_list_t movers_gather(wiring_t *wiring);

/* The number of a solid mover that `from` and `to` are both at, or MOVER_NONE. */
uint32_t movers_find_at(const part_list_t *parts, point_t from, point_t to);

#endif
