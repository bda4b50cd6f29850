/* Questions to a run's track of poses, which need no physics to answer. */
#ifndef PLAY_TRACK_H
#define PLAY_TRACK_H

#include "sim/run.h"

/* The first tick by which the run has touched `trigger`, to the nearest pose, or -1. */
int32_t track_find_arrival(const run_t *run, const level_t *level, const entity_t *trigger);

/* Of the pose at or before `tick`. The run must have one. */
state_t track_state_at(const run_t *run, int32_t tick);

#endif
