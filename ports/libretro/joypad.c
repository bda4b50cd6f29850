#include "libretro/joypad.h"

#define BUTTON(id, meaning)                                             \
    {                                                                   \
        0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_##id, meaning \
    }
#define AXIS(stick, id, meaning)                                                                \
    {                                                                                           \
        0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_##stick, RETRO_DEVICE_ID_ANALOG_##id, \
            meaning                                                                             \
    }

enum {
    LEFT_STICK = HANDHOLD_BUTTON_COUNT,
    RIGHT_STICK = LEFT_STICK + 2,
    OTHER_SELECT = RIGHT_STICK + 2,
};

/* A RetroPad is lettered as a Super Nintendo's pad is. */
static struct retro_input_descriptor controls[] = {
    [HANDHOLD_UP] = BUTTON(UP, "Forward"),
    [HANDHOLD_DOWN] = BUTTON(DOWN, "Back"),
    [HANDHOLD_LEFT] = BUTTON(LEFT, "Left"),
    [HANDHOLD_RIGHT] = BUTTON(RIGHT, "Right"),
    [HANDHOLD_SOUTH] = BUTTON(B, "Jump"),
    [HANDHOLD_EAST] = BUTTON(A, "Duck"),
    [HANDHOLD_WEST] = BUTTON(Y, "Grab"),
    [HANDHOLD_NORTH] = BUTTON(X, "Aim"),
    [HANDHOLD_L1] = BUTTON(L, "Look left"),
    [HANDHOLD_R1] = BUTTON(R, "Look right"),
    [HANDHOLD_START] = BUTTON(START, "Pause"),
    [HANDHOLD_SELECT] = BUTTON(SELECT, "Restart"),
    [HANDHOLD_L2] = BUTTON(L2, "Aim"),
    [HANDHOLD_R2] = BUTTON(R2, "Sprint"),
    [LEFT_STICK] = AXIS(LEFT, X, "Move sideways"),
    AXIS(LEFT, Y, "Move forward and back"),
    [RIGHT_STICK] = AXIS(RIGHT, X, "Look sideways"),
    AXIS(RIGHT, Y, "Look up and down"),
    [OTHER_SELECT] = BUTTON(L3, "Restart"),
    {0},
};

void joypad_describe(retro_environment_t environment)
{
    (void)environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, controls);
}

static int16_t read_control(retro_input_state_t state, int index)
{
    const struct retro_input_descriptor *control = &controls[index];
    return state(control->port, control->device, control->index, control->id);
}

handhold_input_t joypad_read(retro_input_state_t state)
{
    handhold_input_t input = {0};
    for (int button = 0; button < HANDHOLD_BUTTON_COUNT; button++)
        input.buttons |= read_control(state, button) ? HANDHOLD_BIT(button) : 0;
    /* Some front ends keep Select as their hotkey. */
    input.buttons |= read_control(state, OTHER_SELECT) ? HANDHOLD_BIT(HANDHOLD_SELECT) : 0;
    for (int axis = 0; axis < 2; axis++) {
        input.left_stick[axis] = read_control(state, LEFT_STICK + axis);
        input.right_stick[axis] = read_control(state, RIGHT_STICK + axis);
    }
    return input;
}
