/* The list of keys in a handhold_input_t. */
#ifndef COMMON_KEYBOARD_H
#define COMMON_KEYBOARD_H

#include "game/handhold.h"

/* Does nothing if `key` is 0 or already there, or if the list is full. */
void keyboard_add(uint16_t keys[HANDHOLD_MAX_KEYS], int key);

#endif
