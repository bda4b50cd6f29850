/* True distances to a map's brushes, in double precision and by brute force: no tree, no bevels. */
#ifndef LEVEL_REFERENCE_H
#define LEVEL_REFERENCE_H

#include "compile/solids.h"

typedef struct {
    job_t job;
    report_t report;
    solid_list_t solids;
} reference_t;

void reference_open(reference_t *reference, const char *map_text);
void reference_close(reference_t *reference);

/* Turns every brush anticlockwise about a unit `axis` through `pivot`. */
void reference_turn(reference_t *reference, point_t pivot, point_t axis, double degrees);

/* From the nearest brush to the parallelogram that the segment `low` to `high` sweeps along
 * `delta`. At most `enough`; -1 if the parallelogram goes more than `depth` into a brush. */
double reference_distance(const reference_t *reference, point_t low, point_t high, point_t delta,
                          double enough, double depth);

#endif
