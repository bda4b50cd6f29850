#include "fbdev/pad.h"

#include <stdlib.h>

enum {
    WELL_OVER = INT16_MAX / 2,
    KEY_REPEATS = 2,
};

/* The same keys as in the SDL2 port. */
static const struct {
    uint16_t key;
    handhold_button_t button;
} KEYBOARD[] = {
    {KEY_W, HANDHOLD_UP},          {KEY_UP, HANDHOLD_UP},          {KEY_S, HANDHOLD_DOWN},
    {KEY_DOWN, HANDHOLD_DOWN},     {KEY_A, HANDHOLD_LEFT},         {KEY_LEFT, HANDHOLD_LEFT},
    {KEY_D, HANDHOLD_RIGHT},       {KEY_RIGHT, HANDHOLD_RIGHT},    {KEY_SPACE, HANDHOLD_SOUTH},
    {KEY_ENTER, HANDHOLD_SOUTH},   {BTN_LEFT, HANDHOLD_SOUTH},     {KEY_C, HANDHOLD_EAST},
    {KEY_LEFTCTRL, HANDHOLD_EAST}, {KEY_RIGHTCTRL, HANDHOLD_EAST}, {KEY_BACKSPACE, HANDHOLD_EAST},
    {KEY_E, HANDHOLD_WEST},        {KEY_Q, HANDHOLD_NORTH},        {KEY_J, HANDHOLD_L1},
    {KEY_L, HANDHOLD_R1},          {BTN_RIGHT, HANDHOLD_L2},       {KEY_LEFTSHIFT, HANDHOLD_R2},
    {KEY_RIGHTSHIFT, HANDHOLD_R2}, {KEY_ESC, HANDHOLD_START},      {KEY_TAB, HANDHOLD_SELECT},
};

static int push_of(const pad_t *pad, control_t control)
{
    if (control.type == EV_ABS)
        return pad->axes[control.code] * control.sign;
    return pad_has_key(pad->keys, control.code) ? INT16_MAX : 0;
}

static control_t take_axis(pad_t *pad, uint16_t code, int32_t value)
{
    int32_t first = pad->lowest[code];
    int32_t last = pad->highest[code];
    int64_t range = (int64_t)last - first;
    if (range == 0)
        return (control_t){0};
    int64_t share = (int64_t)int_clamp(value, int_min(first, last), int_max(first, last)) - first;
    int16_t push = (int16_t)((2 * share - range) * INT16_MAX / range);
    control_t control = {EV_ABS, code, push < 0 ? -1 : 1};
    bool was_over = push_of(pad, control) > WELL_OVER;
    pad->axes[code] = push;
    return !was_over && abs(push) > WELL_OVER ? control : (control_t){0};
}

control_t pad_take(pad_t *pad, const struct input_event *event)
{
    if (event->type == EV_ABS && event->code < ABS_CNT)
        return take_axis(pad, event->code, event->value);
    if (event->type != EV_KEY || event->code >= KEY_CNT || event->value == KEY_REPEATS)
        return (control_t){0};
    uint8_t *byte = &pad->keys[event->code / CHAR_BIT];
    uint8_t bit = (uint8_t)(1 << event->code % CHAR_BIT);
    bool was_down = *byte & bit; /* the console repeats a key as further presses */
    *byte = event->value ? *byte | bit : *byte & (uint8_t)~bit;
    return event->value && !was_down ? (control_t){EV_KEY, event->code, 1} : (control_t){0};
}

/* A profile that moves either of the two buttons is taken at its word. */
static int role_on(const pad_t *pad, const profile_t *profile, int role)
{
    if (!pad->is_lettered_as_xbox || (role != HANDHOLD_WEST && role != HANDHOLD_NORTH) ||
        !profile_gives(profile, HANDHOLD_WEST, (control_t){EV_KEY, BTN_WEST, 1}) ||
        !profile_gives(profile, HANDHOLD_NORTH, (control_t){EV_KEY, BTN_NORTH, 1}))
        return role;
    return role == HANDHOLD_WEST ? HANDHOLD_NORTH : HANDHOLD_WEST;
}

uint32_t pad_roles_of(const pad_t *pad, control_t control, const profile_t *profile)
{
    uint32_t roles = 0;
    for (int role = 0; role <= ROLE_QUIT; role++)
        if (profile_gives(profile, role, control))
            roles |= HANDHOLD_BIT(role_on(pad, profile, role));
    /* A key that the profile has given a job loses its job on the keyboard. */
    for (size_t i = 0; i < COUNT_OF(KEYBOARD) && profile->keyboard && !roles; i++)
        if (control.type == EV_KEY && control.code == KEYBOARD[i].key)
            roles = HANDHOLD_BIT(KEYBOARD[i].button);
    return roles;
}

static void push_stick(int16_t *axis, int push)
{
    if (abs(push) > abs(*axis))
        *axis = (int16_t)push;
}

static void read_keyboard(const pad_t *pad, const profile_t *profile, handhold_input_t *input)
{
    for (size_t i = 0; i < COUNT_OF(KEYBOARD); i++) {
        control_t key = {EV_KEY, KEYBOARD[i].key, 1};
        input->buttons |= push_of(pad, key) ? pad_roles_of(pad, key, profile) : 0;
    }
    push_stick(&input->right_stick[1], push_of(pad, (control_t){EV_KEY, KEY_K, 1}) -
                                           push_of(pad, (control_t){EV_KEY, KEY_I, 1}));
}

void pad_read(const pad_t *pad, const profile_t *profile, handhold_input_t *input)
{
    int16_t *sticks[] = {&input->left_stick[0], &input->left_stick[1], &input->right_stick[0],
                         &input->right_stick[1]};
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int i = 0; i < PROFILE_CONTROLS_EACH && profile->controls[role][i].sign; i++) {
            int push = push_of(pad, profile->controls[role][i]);
            if (role >= ROLE_LEFT_X)
                push_stick(sticks[role - ROLE_LEFT_X], push);
            else if (push > WELL_OVER)
                input->buttons |= HANDHOLD_BIT(role_on(pad, profile, role));
        }
    }
    if (profile->keyboard)
        read_keyboard(pad, profile, input);
}
