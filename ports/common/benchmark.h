/* `--benchmark`: plays the run in the options, or else the Yard's, as fast as it can, and reports
 * what the frames took, showing included. */
#ifndef COMMON_BENCHMARK_H
#define COMMON_BENCHMARK_H

#include "common/platform.h"

/* `frames` may be NO_TICK_LIMIT, for all of a run that is named and 30 s of the Yard's. False after
 * a message. */
bool benchmark_run(const platform_t *platform, const handhold_options_t *options, int32_t frames);

#endif
