#include "common/keyboard.h"

void keyboard_add(uint16_t keys[HANDHOLD_MAX_KEYS], int key)
{
    for (int i = 0; i < HANDHOLD_MAX_KEYS && keys[i] != key; i++) {
        if (keys[i] == 0) {
            keys[i] = (uint16_t)key;
            return;
        }
    }
}
