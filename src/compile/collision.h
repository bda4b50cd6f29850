/* The level's brushes, and the BSP that traces find them by. */
#ifndef COMPILE_COLLISION_H
#define COMPILE_COLLISION_H

#include "compile/output.h"
#include "compile/solids.h"

void collision_compile(job_t *job, const solid_list_t *solids, output_t *output);

#endif
