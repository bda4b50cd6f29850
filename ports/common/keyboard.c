#include "common/keyboard.h"

const char *const keyboard_labels[HANDHOLD_BUTTON_COUNT] = {
    [HANDHOLD_UP] = "WASD",  [HANDHOLD_SOUTH] = "Space", [HANDHOLD_EAST] = "C",
    [HANDHOLD_WEST] = "E",   [HANDHOLD_NORTH] = "Q",     [HANDHOLD_L1] = "J",
    [HANDHOLD_R1] = "L",     [HANDHOLD_START] = "Esc",   [HANDHOLD_SELECT] = "Tab",
    [HANDHOLD_R2] = "Shift",
};
