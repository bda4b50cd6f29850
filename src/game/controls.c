#include "game/controls.h"

#include "math/fixed.h"

#include <strings.h>

enum {
    REPEAT_DELAY_TICKS = 18,
    REPEAT_TICKS = 4,
    STICK_TO_FIX = 2,          /* from ±32,767 to ±1 */
    STICK_AS_BUTTON = 20000,   /* in menus */
    MOUSE_TURN_PER_COUNT = 22, /* 65,536ths of a circle: about an eighth of a degree */
};

#define STICK_DEAD_ZONE F16(0.18)
#define STICK_FULL F16(0.9) /* worn sticks stop short of the rim */

#define BIT(button) HANDHOLD_BIT(HANDHOLD_##button)
#define DIRECTIONS (BIT(UP) | BIT(DOWN) | BIT(LEFT) | BIT(RIGHT))
#define SHOULDERS (BIT(L1) | BIT(R1))

static const struct {
    const char *action;
    uint16_t button; /* of input_t; 0 where it takes more than a look-up */
    uint32_t shown;
    uint32_t also;
} BINDINGS[] = {
    {"jump", BUTTON_JUMP, BIT(SOUTH), 0},
    {"grab", BUTTON_GRAB, BIT(WEST), 0},
    {"duck", BUTTON_DUCK, BIT(EAST), 0},
    {"aim", BUTTON_AIM, BIT(NORTH), BIT(L2)},
    {"sprint", BUTTON_SPRINT, BIT(R2), 0},
    {"move", 0, BIT(UP), 0},
    {"look", 0, SHOULDERS, 0},
    {"recenter", 0, SHOULDERS, 0},
    {"pause", 0, BIT(START), 0},
};

static uint32_t stick_as_buttons(const int16_t stick[2])
{
    return (stick[0] < -STICK_AS_BUTTON ? BIT(LEFT) : 0) |
           (stick[0] > STICK_AS_BUTTON ? BIT(RIGHT) : 0) |
           (stick[1] < -STICK_AS_BUTTON ? BIT(UP) : 0) |
           (stick[1] > STICK_AS_BUTTON ? BIT(DOWN) : 0);
}

void controls_update(controls_t *controls, const handhold_input_t *pad)
{
    uint32_t held = pad->buttons | stick_as_buttons(pad->left_stick);
    controls->pad = *pad;
    controls->pressed = held & ~controls->held;
    controls->held_ticks = held && held == controls->held ? controls->held_ticks + 1 : 0;
    controls->held = held;
    controls->spent &= held;

    controls->repeated = controls->pressed;
    if (controls->held_ticks == REPEAT_DELAY_TICKS) {
        controls->held_ticks -= REPEAT_TICKS;
        controls->repeated = held;
    }

    /* Two fingers never lift together, and the later one must not turn the camera away again. */
    uint32_t shoulders = held & SHOULDERS;
    controls->shoulders_paired =
        shoulders == SHOULDERS || (shoulders && controls->shoulders_paired);
}

void controls_spend(controls_t *controls)
{
    controls->spent = controls->held & ~DIRECTIONS;
}

static int axis_of(uint32_t buttons, handhold_button_t less, handhold_button_t more)
{
    return (int)(buttons >> more & 1) - (int)(buttons >> less & 1);
}

int controls_step(const controls_t *controls, handhold_button_t less, handhold_button_t more)
{
    return axis_of(controls->repeated, less, more);
}

/* The dead zone is round, and the push grows from nothing at its rim. Leaves the axes as they are
 * if the stick is at rest. */
static void read_stick(const int16_t stick[2], int8_t *right, int8_t *up)
{
    fix16_t x = stick[0] * STICK_TO_FIX;
    fix16_t y = -stick[1] * STICK_TO_FIX;
    fix16_t length = wide_sqrt((wide_t)x * x + (wide_t)y * y);
    if (length <= STICK_DEAD_ZONE)
        return;
    fix16_t scale = fix_div(fix_share(length, STICK_DEAD_ZONE, STICK_FULL), length);
    *right = (int8_t)fix_mul(fix_mul(x, scale), INPUT_AXIS_MAX);
    *up = (int8_t)fix_mul(fix_mul(y, scale), INPUT_AXIS_MAX);
}

static int16_t mouse_turn(int32_t counts)
{
    return (int16_t)int_clamp(counts * MOUSE_TURN_PER_COUNT, -INT16_MAX, INT16_MAX);
}

input_t controls_for_runner(const controls_t *controls)
{
    const handhold_input_t *pad = &controls->pad;
    uint32_t buttons = pad->buttons & ~controls->spent;
    input_t input = {
        .move_right = (int8_t)(axis_of(buttons, HANDHOLD_LEFT, HANDHOLD_RIGHT) * INPUT_AXIS_MAX),
        .move_forward = (int8_t)(axis_of(buttons, HANDHOLD_DOWN, HANDHOLD_UP) * INPUT_AXIS_MAX),
        .turn_right = mouse_turn(pad->mouse[0]),
        .turn_up = mouse_turn(-pad->mouse[1]),
    };
    if ((buttons & SHOULDERS) == SHOULDERS)
        input.buttons = BUTTON_RECENTER;
    else if (!controls->shoulders_paired)
        input.look_right = (int8_t)(axis_of(buttons, HANDHOLD_L1, HANDHOLD_R1) * INPUT_AXIS_MAX);
    if (!(buttons & DIRECTIONS))
        read_stick(pad->left_stick, &input.move_right, &input.move_forward);
    read_stick(pad->right_stick, &input.look_right, &input.look_up);

    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++)
        if (buttons & (BINDINGS[i].shown | BINDINGS[i].also))
            input.buttons |= BINDINGS[i].button;
    return input;
}

uint32_t controls_prompt(const char *action)
{
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++)
        if (strcasecmp(action, BINDINGS[i].action) == 0)
            return BINDINGS[i].shown;
    return 0;
}
