#include "input/controls.h"

#include "math/fixed.h"

enum {
    REPEAT_DELAY_TICKS = 18,
    REPEAT_TICKS = 4,
    STICK_TO_FIX = 2,          /* from ±32,767 to ±1 */
    STICK_AS_BUTTON = 20000,   /* in menus */
    MOUSE_TURN_PER_COUNT = 22, /* 65,536ths of a circle: about an eighth of a degree */
};

#define STICK_FULL F16(0.9) /* worn sticks stop short of the rim */

#define BIT(button) HANDHOLD_BIT(HANDHOLD_##button)
#define ACT(action) ACTION_BIT(ACTION_##action)
#define MOVES (ACT(FORWARD) | ACT(BACK) | ACT(LEFT) | ACT(RIGHT))
#define TURNS (ACT(LOOK_LEFT) | ACT(LOOK_RIGHT))
#define AIMS (ACT(AIM) | ACT(SPARE_AIM))

static uint32_t stick_as_buttons(const int16_t stick[2])
{
    return (stick[0] < -STICK_AS_BUTTON ? BIT(LEFT) : 0) |
           (stick[0] > STICK_AS_BUTTON ? BIT(RIGHT) : 0) |
           (stick[1] < -STICK_AS_BUTTON ? BIT(UP) : 0) |
           (stick[1] > STICK_AS_BUTTON ? BIT(DOWN) : 0);
}

/* A port that turns its keys into buttons itself has no layout to put right. */
static bool gives_keys_as_buttons(const handhold_input_t *pad)
{
    return pad->is_keyboard && !pad->gives_keys;
}

static uint32_t places_of(const handhold_input_t *pad, const bindings_t *bindings)
{
    return gives_keys_as_buttons(pad) ? pad->buttons : bindings_places(bindings, pad);
}

static source_t find_newest(const handhold_input_t *before, const handhold_input_t *now)
{
    for (int button = 0; button < HANDHOLD_BUTTON_COUNT; button++)
        if (now->buttons & ~before->buttons & HANDHOLD_BIT(button))
            return SOURCE_PLACE(button);
    for (int i = 0; i < HANDHOLD_MAX_KEYS && now->keys[i]; i++)
        if (now->keys[i] < HANDHOLD_KEY_LIMIT && !source_is_down(now->keys[i], 0, before->keys))
            return now->keys[i];
    return SOURCE_NONE;
}

source_t controls_newest_located(const controls_t *controls, const bindings_t *bindings)
{
    return gives_keys_as_buttons(&controls->pad) ? controls->newest
                                                 : bindings_locate(bindings, controls->newest);
}

bool controls_hold_a_trigger(const controls_t *controls, const bindings_t *bindings)
{
    uint32_t triggers = places_of(&controls->pad, bindings) & (BIT(L2) | BIT(R2));
    return !controls->pad.is_keyboard && triggers &&
           !source_is_down(bindings_button(bindings, ACTION_RESTART), triggers,
                           (uint16_t[HANDHOLD_MAX_KEYS]){0});
}

void controls_follow_settings(controls_t *controls, const settings_t *settings)
{
    const handhold_input_t *pad = &controls->pad;
    uint32_t places = places_of(pad, &settings->bindings);
    controls->held = places | source_menu_buttons(pad->keys) | stick_as_buttons(pad->left_stick);
    controls->acting = bindings_actions(&settings->bindings, places, pad->keys);
}

void controls_update(controls_t *controls, const settings_t *settings, const handhold_input_t *pad)
{
    uint32_t was_held = controls->held;
    uint32_t was_acting = controls->acting;
    controls->newest = find_newest(&controls->pad, pad);
    controls->pad = *pad;
    controls_follow_settings(controls, settings);
    uint32_t held = controls->held;
    controls->has_heard_anything |= controls->newest != SOURCE_NONE;
    controls->has_heard_a_known_button |= controls->newest != SOURCE_NONE && held & ~was_held;

    controls->pressed = held & ~was_held;
    controls->held_ticks = held && held == was_held ? controls->held_ticks + 1 : 0;
    controls->begun = controls->acting & ~was_acting;
    controls->spent &= controls->acting;
    controls->stale &= held;
    controls->unread |= controls->begun;
    for (int axis = 0; axis < 2; axis++)
        controls->mouse[axis] =
            int_clamp(controls->mouse[axis] + pad->mouse[axis], -INT16_MAX, INT16_MAX);

    controls->repeated = controls->pressed;
    if (controls->held_ticks == REPEAT_DELAY_TICKS) {
        controls->held_ticks -= REPEAT_TICKS;
        controls->repeated = held & ~controls->stale;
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
    controls->spent = controls->acting & ~MOVES;
    controls->stale = controls->held;
}

static int axis_of(uint32_t buttons, unsigned less, unsigned more)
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

static int8_t push_of(uint32_t actions, action_t less, action_t more)
{
    return (int8_t)(axis_of(actions, less, more) * INPUT_AXIS_MAX);
}

static void read_look(controls_t *controls, const settings_t *settings, uint32_t actions,
                      input_t *input)
{
    /* Two fingers never lift together, and the later one must not turn the camera away again. */
    uint32_t turns = actions & TURNS;
    controls->looks_paired = turns == TURNS || (turns && controls->looks_paired);
    if (turns == TURNS)
        input->buttons |= BUTTON_RECENTER;
    else if (!controls->looks_paired)
        input->look_right = push_of(actions, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT);
    input->look_up = push_of(actions, ACTION_LOOK_DOWN, ACTION_LOOK_UP);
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
    uint32_t actions = (controls->acting | controls->unread) & ~controls->spent;
    input_t input = {
        .move_right = push_of(actions, ACTION_LEFT, ACTION_RIGHT),
        .move_forward = push_of(actions, ACTION_BACK, ACTION_FORWARD),
        .buttons =
            (actions & ACT(JUMP) ? BUTTON_JUMP : 0) | (actions & ACT(GRAB) ? BUTTON_GRAB : 0) |
            (actions & ACT(DUCK) ? BUTTON_DUCK : 0) | (actions & ACT(SPRINT) ? BUTTON_SPRINT : 0),
    };
    if (!(actions & MOVES))
        read_stick(controls->pad.left_stick, settings->dead_zone * FIX_ONE / PERCENT,
                   &input.move_right, &input.move_forward);
    read_look(controls, settings, actions, &input);

    bool aim_pressed = controls->unread & AIMS;
    mark_read(controls);
    controls->aim_latched = aim_pressed ? !aiming : controls->aim_latched && aiming;
    if (settings->toggle_aim ? controls->aim_latched : actions & AIMS)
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
