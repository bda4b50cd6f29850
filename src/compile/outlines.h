/* The corners and edges of a brush that tilts, from which a trace finds its silhouette. */
#ifndef COMPILE_OUTLINES_H
#define COMPILE_OUTLINES_H

#include "compile/output.h"
#include "compile/solids.h"

void outlines_add(job_t *job, const solid_t *solid, vec3_t pivot, output_t *output);

#endif
