/* The front end's controller, as the game's. */
#ifndef LIBRETRO_JOYPAD_H
#define LIBRETRO_JOYPAD_H

#include "game/handhold.h"

#include <libretro-common/libretro.h>

/* Names the buttons in the front end's menus. */
void joypad_describe(retro_environment_t environment);

handhold_input_t joypad_read(retro_input_state_t state);

#endif
