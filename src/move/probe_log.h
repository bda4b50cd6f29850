/* The sweeps that the moves made in one tick, for the debug view. */
#ifndef MOVE_PROBE_LOG_H
#define MOVE_PROBE_LOG_H

#include "level/trace.h"

#define PROBE_LOG_SIZE 64

typedef struct {
    shape_t shape;
    vec3_t start, delta;
    trace_t trace;
    bool moved_body; /* if so, a hit is a contact; if not, the sweep was only a look */
} probe_t;

typedef struct {
    int count; /* sweeps past PROBE_LOG_SIZE are left out */
    probe_t probes[PROBE_LOG_SIZE];
} probe_log_t;

#endif
