/* What the player holds during one tick. Scripts and runs store exactly this. */
#ifndef MOVE_INPUT_H
#define MOVE_INPUT_H

#include "base/common.h"

#define INPUT_AXIS_MAX 127

enum {
    BUTTON_JUMP = 1 << 0,
    BUTTON_GRAB = 1 << 1,
    BUTTON_DUCK = 1 << 2,
    BUTTON_AIM = 1 << 3,
    BUTTON_SPRINT = 1 << 4,
    BUTTON_RECENTER = 1 << 5,
};

typedef struct {
    /* ±INPUT_AXIS_MAX. A d-pad's diagonal is full on both axes, and is no faster. */
    int8_t move_right, move_forward;
    /* ±INPUT_AXIS_MAX, as a share of the camera's turning speed. */
    int8_t look_right, look_up;
    /* A mouse's turn in this tick, in 65,536ths of a circle. */
    int16_t turn_right, turn_up;
    uint16_t buttons;
} input_t;

#endif
