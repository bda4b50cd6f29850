/* `--benchmark`: plays a fixed run as fast as it can, and reports what the frames took. */
#ifndef COMMON_BENCHMARK_H
#define COMMON_BENCHMARK_H

#include "common/platform.h"

/* `frames` may be NO_TICK_LIMIT, for the usual number. False after a message. */
bool benchmark_run(const platform_t *platform, const handhold_options_t *options, int32_t frames);

#endif
