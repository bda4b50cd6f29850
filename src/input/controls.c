#include "input/controls.h"

#include "math/fixed.h"

#include <strings.h>

enum {
    REPEAT_DELAY_TICKS = 18,
    REPEAT_TICKS = 4,
    STICK_TO_FIX = 2,          /* from ±32,767 to ±1 */
    STICK_AS_BUTTON = 20000,   /* in menus */
    MOUSE_TURN_PER_COUNT = 22, /* 65,536ths of a circle: about an eighth of a degree */
};

#define STICK_FULL F16(0.9) /* worn sticks stop short of the rim */

#define BIT(button) HANDHOLD_BIT(HANDHOLD_##button)
#define DIRECTIONS (BIT(UP) | BIT(DOWN) | BIT(LEFT) | BIT(RIGHT))

static const struct {
    const char *name;
    uint16_t button; /* of input_t */
} ACTIONS[] = {
    [ACTION_JUMP] = {"jump", BUTTON_JUMP},       [ACTION_GRAB] = {"grab", BUTTON_GRAB},
    [ACTION_DUCK] = {"duck", BUTTON_DUCK},       [ACTION_AIM] = {"aim", BUTTON_AIM},
    [ACTION_SPRINT] = {"sprint", BUTTON_SPRINT},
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
    controls->unread |= controls->pressed & pad->buttons;
    for (int axis = 0; axis < 2; axis++)
        controls->mouse[axis] =
            int_clamp(controls->mouse[axis] + pad->mouse[axis], -INT16_MAX, INT16_MAX);

    controls->repeated = controls->pressed;
    if (controls->held_ticks == REPEAT_DELAY_TICKS) {
        controls->held_ticks -= REPEAT_TICKS;
        controls->repeated = held;
    }
}

static void mark_read(controls_t *controls)
{
    controls->unread = 0;
    controls->mouse[0] = controls->mouse[1] = 0;
}

void controls_spend(controls_t *controls)
{
    mark_read(controls);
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
static void read_stick(const int16_t stick[2], fix16_t dead_zone, int8_t *right, int8_t *up)
{
    fix16_t x = stick[0] * STICK_TO_FIX;
    fix16_t y = -stick[1] * STICK_TO_FIX;
    fix16_t length = wide_sqrt((wide_t)x * x + (wide_t)y * y);
    if (length <= dead_zone)
        return;
    fix16_t scale = fix_div(fix_share(length, dead_zone, STICK_FULL), length);
    *right = (int8_t)fix_mul(fix_mul(x, scale), INPUT_AXIS_MAX);
    *up = (int8_t)fix_mul(fix_mul(y, scale), INPUT_AXIS_MAX);
}

static int16_t mouse_turn(int32_t counts, const settings_t *settings)
{
    return (int16_t)int_clamp(counts * MOUSE_TURN_PER_COUNT * settings->look_speed / PERCENT,
                              -INT16_MAX, INT16_MAX);
}

static uint32_t bit_of(const settings_t *settings, action_t action)
{
    return HANDHOLD_BIT(settings_button(settings, action));
}

static uint32_t look_bits(const settings_t *settings)
{
    return bit_of(settings, ACTION_LOOK_LEFT) | bit_of(settings, ACTION_LOOK_RIGHT);
}

/* L2 aims too, unless it has been given other work. */
static uint32_t aim_bits(const settings_t *settings)
{
    uint32_t spare = BIT(L2);
    for (action_t action = 0; action < ACTION_COUNT; action++)
        spare &= ~bit_of(settings, action);
    return bit_of(settings, ACTION_AIM) | spare;
}

static void read_look(controls_t *controls, const settings_t *settings, uint32_t buttons,
                      input_t *input)
{
    /* Two fingers never lift together, and the later one must not turn the camera away again. */
    uint32_t looks = buttons & look_bits(settings);
    controls->looks_paired = looks == look_bits(settings) || (looks && controls->looks_paired);
    if (looks == look_bits(settings))
        input->buttons |= BUTTON_RECENTER;
    else if (looks && !controls->looks_paired)
        input->look_right =
            looks == bit_of(settings, ACTION_LOOK_RIGHT) ? INPUT_AXIS_MAX : -INPUT_AXIS_MAX;
    read_stick(controls->pad.right_stick, settings->dead_zone * FIX_ONE / PERCENT,
               &input->look_right, &input->look_up);

    int right = settings->invert_x ? -1 : 1;
    int up = settings->invert_y ? -1 : 1;
    input->look_right = (int8_t)(input->look_right * right);
    input->look_up = (int8_t)(input->look_up * up);
    input->turn_right = mouse_turn(controls->mouse[0] * right, settings);
    input->turn_up = mouse_turn(-controls->mouse[1] * up, settings);
}

input_t controls_for_runner(controls_t *controls, const settings_t *settings, bool aiming)
{
    uint32_t buttons = (controls->pad.buttons | controls->unread) & ~controls->spent;
    input_t input = {
        .move_right = (int8_t)(axis_of(buttons, HANDHOLD_LEFT, HANDHOLD_RIGHT) * INPUT_AXIS_MAX),
        .move_forward = (int8_t)(axis_of(buttons, HANDHOLD_DOWN, HANDHOLD_UP) * INPUT_AXIS_MAX),
    };
    if (!(buttons & DIRECTIONS))
        read_stick(controls->pad.left_stick, settings->dead_zone * FIX_ONE / PERCENT,
                   &input.move_right, &input.move_forward);
    read_look(controls, settings, buttons, &input);
    for (action_t action = 0; action < COUNT_OF(ACTIONS); action++)
        if (action != ACTION_AIM && buttons & bit_of(settings, action))
            input.buttons |= ACTIONS[action].button;

    bool aim_pressed = controls->unread & aim_bits(settings);
    mark_read(controls);
    controls->aim_latched = aim_pressed ? !aiming : controls->aim_latched && aiming;
    if (settings->toggle_aim ? controls->aim_latched : buttons & aim_bits(settings))
        input.buttons |= BUTTON_AIM;

    /* The d-pad steers the camera in these two cases, so it is inverted as a look is. */
    if (aiming || input.buttons & BUTTON_RECENTER) {
        input.move_right = (int8_t)(settings->invert_x ? -input.move_right : input.move_right);
        input.move_forward =
            (int8_t)(settings->invert_y ? -input.move_forward : input.move_forward);
    }
    return input;
}

handhold_button_t controls_confirm_button(const controls_t *controls, const settings_t *settings)
{
    return settings->swap_a_b && !controls->pad.is_keyboard ? HANDHOLD_EAST : HANDHOLD_SOUTH;
}

handhold_button_t controls_back_button(const controls_t *controls, const settings_t *settings)
{
    return controls_confirm_button(controls, settings) == HANDHOLD_EAST ? HANDHOLD_SOUTH
                                                                        : HANDHOLD_EAST;
}

uint32_t controls_prompt(const settings_t *settings, const char *action)
{
    for (action_t i = 0; i < COUNT_OF(ACTIONS); i++)
        if (strcasecmp(action, ACTIONS[i].name) == 0)
            return bit_of(settings, i);
    if (strcasecmp(action, "look") == 0 || strcasecmp(action, "recenter") == 0)
        return look_bits(settings);
    if (strcasecmp(action, "pause") == 0)
        return BIT(START);
    return strcasecmp(action, "move") == 0 ? BIT(UP) : 0;
}
