/* The choice of whom to race on the level that is loaded. */
#ifndef SCREENS_GHOST_LIST_H
#define SCREENS_GHOST_LIST_H

#include "screens/stack.h"

extern const screen_t ghost_list_screen;

#endif
