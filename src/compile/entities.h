/* The map's entities, and its world's keys, as the level stores them. */
#ifndef COMPILE_ENTITIES_H
#define COMPILE_ENTITIES_H

#include "compile/output.h"
#include "compile/solids.h"

/* The worldspawn entity, which every map must have. */
const map_entity_t *entities_world(job_t *job, const map_t *map);

/* Fills in the output's entities, and its world but for the sun and the shade. */
void entities_compile(job_t *job, const map_t *map, const solid_list_t *solids, output_t *output);

#endif
