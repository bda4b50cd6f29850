/* `--probe`: prints what the port has found, then shows and prints buttons as they are pressed. */
#ifndef COMMON_PROBE_H
#define COMMON_PROBE_H

#include "common/platform.h"
#include "common/profile.h"

/* Needs only the platform's `describe`, so it serves when there is no screen. */
void probe_print(const platform_t *platform, const profile_t *profile);

/* Ends after `ticks`, which may be NO_TICK_LIMIT, or when nothing has been pressed for a while: it
 * cannot count on any button to work. */
bool probe_run(const platform_t *platform, const profile_t *profile, int32_t ticks);

#endif
