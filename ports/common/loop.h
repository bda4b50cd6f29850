/* The main loop of a port with a screen. */
#ifndef COMMON_LOOP_H
#define COMMON_LOOP_H

#include "common/platform.h"

/* Plays until the player quits, or for `ticks`, which may be NO_TICK_LIMIT. With no size in
 * `options`, the picture follows the screen and the player's choice. False if anything failed. */
bool loop_play(const platform_t *platform, const handhold_options_t *options, int32_t ticks);

#endif
