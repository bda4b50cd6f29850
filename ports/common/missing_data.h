/* Says on the screen that the game's data is missing, since a handheld has no terminal. */
#ifndef COMMON_MISSING_DATA_H
#define COMMON_MISSING_DATA_H

#include "common/platform.h"

/* Ends on any press, after `ticks`, which may be NO_TICK_LIMIT, or when there has been time to read
 * it: it cannot count on any button to work. */
void missing_data_show(const platform_t *platform, int32_t ticks);

#endif
