/* What prompts call the keys of a PC keyboard. */
#ifndef COMMON_KEYBOARD_H
#define COMMON_KEYBOARD_H

#include "game/handhold.h"

extern const char *const keyboard_labels[HANDHOLD_BUTTON_COUNT];

#endif
