/* For a screen that needs its level to be loaded. */
#ifndef SCREENS_LOADING_H
#define SCREENS_LOADING_H

#include "screens/stack.h"

/* Begins an attempt at the level, and opens `screen` over it once it is there. */
void loading_then_open(screens_t *screens, const listing_t *listing, const screen_t *screen);

#endif
