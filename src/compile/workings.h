/* The triggers and points that do something: switches, pushes, teleports, bars and ropes. A bar or
 * a rope is seen as a thin brush that is made for it. */
#ifndef COMPILE_WORKINGS_H
#define COMPILE_WORKINGS_H

#include "compile/movers.h"

/* Adds those brushes to the world's solids, or to the mover that holds both ends. */
void workings_add_lines(wiring_t *wiring, part_list_t *parts, solid_list_t *world);

/* Reads the keys that are particular to the kind of `entity`. False if it is only the far end of a
 * line. A `timer` of 1 says that it needs one. */
bool workings_read(wiring_t *wiring, const part_list_t *parts, const map_entity_t *source,
                   entity_t *entity);

#endif
