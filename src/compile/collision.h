/* The level's brushes, and the BSP that traces find them by. */
#ifndef COMPILE_COLLISION_H
#define COMPILE_COLLISION_H

#include "compile/output.h"
#include "compile/solids.h"

/* The still world's tree, and then that of its liquids. */
void collision_compile(job_t *job, const solid_list_t *solids, output_t *output);

/* Adds a mover's brushes and its tree, if any of them is solid. */
void collision_add_mover(job_t *job, const solid_list_t *solids, mover_t *mover, output_t *output);

/* Adds a trigger's brushes, unless it is one plain box. */
void collision_add_trigger(job_t *job, const solid_list_t *solids, entity_t *trigger,
                           output_t *output);

#endif
