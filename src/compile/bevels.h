/* The planes that a trace tests for one brush.
 *
 * A trace pushes each plane out by the shape's radius. With the faces alone, a box would grow
 * corners 73% too long, and a wedge far longer. Bevels are more planes that touch the brush at its
 * edges and corners, until no direction is far from some plane's normal. */
#ifndef COMPILE_BEVELS_H
#define COMPILE_BEVELS_H

#include "compile/solids.h"

/* Kept from one brush to the next, to use its memory again. All zeros to begin with. */
typedef struct {
    LIST(flat_t) planes; /* the faces in their order, then the bevels */
    LIST(point_t) corners;
} hull_t;

void bevels_build(job_t *job, const solid_t *solid, hull_t *hull);

#endif
