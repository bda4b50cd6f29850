/* The map's entities, and its world's keys, as the level stores them. */
#ifndef COMPILE_ENTITIES_H
#define COMPILE_ENTITIES_H

#include "compile/movers.h"
#include "compile/output.h"

/* The worldspawn entity, which every map must have. */
const map_entity_t *entities_world(job_t *job, const map_t *map);

/* Fills in the output's entities and movers, and its world but for the sun and the shade. */
void entities_compile(wiring_t *wiring, const solid_list_t *solids, const part_list_t *parts,
                      output_t *output);

#endif
