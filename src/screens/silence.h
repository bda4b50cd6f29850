/* The way out of a game that hears none of the device's buttons. */
#ifndef SCREENS_SILENCE_H
#define SCREENS_SILENCE_H

#include "screens/stack.h"

/* For a screen that the game starts on. If nothing has been pressed for too long, it opens one that
 * says so and then quits, and gives true. */
bool silence_check(screens_t *screens);

#endif
