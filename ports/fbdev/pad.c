#include "fbdev/pad.h"

#include "common/keyboard.h"

#include <stdlib.h>

enum {
    WELL_OVER = INT16_MAX / 2,
    KEY_REPEATS = 2,
    FIRST_USB_KEY = 4,
    FIRST_USB_MODIFIER = 224,
};

/* In the order of USB's numbers for them. */
// clang-format off
static const uint8_t USB_KEYS[] = {
    [FIRST_USB_KEY] = KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K,
    KEY_L, KEY_M, KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X,
    KEY_Y, KEY_Z, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0, KEY_ENTER,
    KEY_ESC, KEY_BACKSPACE, KEY_TAB, KEY_SPACE, KEY_MINUS, KEY_EQUAL, KEY_LEFTBRACE, KEY_RIGHTBRACE,
    KEY_BACKSLASH, KEY_RESERVED, KEY_SEMICOLON, KEY_APOSTROPHE, KEY_GRAVE, KEY_COMMA, KEY_DOT,
    KEY_SLASH, KEY_CAPSLOCK, KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9,
    KEY_F10, KEY_F11, KEY_F12, KEY_SYSRQ, KEY_SCROLLLOCK, KEY_PAUSE, KEY_INSERT, KEY_HOME,
    KEY_PAGEUP, KEY_DELETE, KEY_END, KEY_PAGEDOWN, KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_NUMLOCK, KEY_KPSLASH, KEY_KPASTERISK, KEY_KPMINUS, KEY_KPPLUS, KEY_KPENTER, KEY_KP1,
    KEY_KP2, KEY_KP3, KEY_KP4, KEY_KP5, KEY_KP6, KEY_KP7, KEY_KP8, KEY_KP9, KEY_KP0, KEY_KPDOT,
    KEY_102ND, KEY_COMPOSE,
    [FIRST_USB_MODIFIER] = KEY_LEFTCTRL, KEY_LEFTSHIFT, KEY_LEFTALT, KEY_LEFTMETA, KEY_RIGHTCTRL,
    KEY_RIGHTSHIFT, KEY_RIGHTALT, KEY_RIGHTMETA,
};
// clang-format on

_Static_assert(HANDHOLD_KEY_SPARE + KEY_CNT <= HANDHOLD_KEY_LIMIT, "any key can be a spare button");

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
    return roles;
}

int pad_key_of(const pad_t *pad, control_t control, const profile_t *profile)
{
    int code = control.code;
    bool is_touch = code >= BTN_DIGI && code < BTN_WHEEL;
    if (control.type != EV_KEY || code == KEY_RESERVED || is_touch || control_is_firmwares(code) ||
        pad_roles_of(pad, control, profile))
        return 0;
    if (profile->keyboard && code >= BTN_LEFT && code <= BTN_EXTRA)
        return HANDHOLD_KEY_MOUSE + code - BTN_LEFT;
    for (int usb = 0; usb < (int)COUNT_OF(USB_KEYS) && profile->keyboard; usb++)
        if (USB_KEYS[usb] == code)
            return usb;
    return HANDHOLD_KEY_SPARE + code;
}

static void push_stick(int16_t *axis, int push)
{
    if (abs(push) > abs(*axis))
        *axis = (int16_t)push;
}

static void read_keys(const pad_t *pad, const profile_t *profile, handhold_input_t *input)
{
    for (int byte = 0; byte < PAD_KEY_BYTES; byte++) {
        for (int bit = 0; pad->keys[byte] >> bit; bit++) {
            control_t control = {EV_KEY, (uint16_t)(byte * CHAR_BIT + bit), 1};
            if (pad_has_key(pad->keys, control.code))
                keyboard_add(input->keys, pad_key_of(pad, control, profile));
        }
    }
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
    read_keys(pad, profile, input);
}
