/* The inside of handhold_t: the four things that the game owns. No port includes it. */
#ifndef GAME_OWNERS_H
#define GAME_OWNERS_H

#include "game/display.h"

struct handhold {
    handhold_options_t options;
    home_t home;
    session_t session;
    screens_t screens;
    game_display_t display;
};

#endif
