/* The route finder: joins the legs of a route into a run. */
#ifndef ROUTE_FINDER_H
#define ROUTE_FINDER_H

#include "route/search.h"

#include <stdio.h>

typedef struct {
    const level_t *level;
    const char *level_name;
    const tuning_t *tuning;
    const route_t *route;
    const char *route_name; /* for messages */
    bool analog;
    bool never_looks;
    bool seeks_speed;
    blur_t blur;
    int32_t effort;      /* 1 or more: scales the tries that a leg may take */
    int32_t polish;      /* the tries spent on a better way, once a leg has one */
    fix16_t first_speed; /* at which the runner begins */
    uint32_t seed;
    int first, last; /* the legs to make, counted from 0 */
    bool keep_going; /* after a failed leg, go on from its waypoint */
    FILE *progress;  /* a line a leg, or NULL */
} finder_t;

/* Makes the legs, and reports each that it cannot. If they were the route from its start, the run
 * is left in `run`, which the caller frees either way. */
bool finder_run(const finder_t *finder, run_t *run, report_t *report);

#endif
