#include "common/codes.h"

#include "config/value.h"

#include <linux/input.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

// clang-format off
#define KEY(name) {"KEY_" #name, EV_KEY, KEY_##name}
#define BTN(name) {"BTN_" #name, EV_KEY, BTN_##name}
#define ABS(name) {"ABS_" #name, EV_ABS, ABS_##name}

static const struct {
    const char *name;
    uint16_t type, code;
} NAMES[] = {
    KEY(ESC), KEY(1), KEY(2), KEY(3), KEY(4), KEY(5), KEY(6), KEY(7), KEY(8), KEY(9), KEY(0),
    KEY(MINUS), KEY(EQUAL), KEY(BACKSPACE), KEY(TAB), KEY(A), KEY(B), KEY(C), KEY(D), KEY(E),
    KEY(F), KEY(G), KEY(H), KEY(I), KEY(J), KEY(K), KEY(L), KEY(M), KEY(N), KEY(O), KEY(P), KEY(Q),
    KEY(R), KEY(S), KEY(T), KEY(U), KEY(V), KEY(W), KEY(X), KEY(Y), KEY(Z), KEY(ENTER),
    KEY(LEFTCTRL), KEY(RIGHTCTRL), KEY(LEFTSHIFT), KEY(RIGHTSHIFT), KEY(LEFTALT), KEY(RIGHTALT),
    KEY(SPACE), KEY(COMMA), KEY(DOT), KEY(SLASH), KEY(KPDOT), KEY(KPSLASH), KEY(F1), KEY(F2),
    KEY(F3), KEY(F4), KEY(F5), KEY(F6), KEY(F7), KEY(F8), KEY(F9), KEY(F10), KEY(F11), KEY(F12),
    KEY(UP), KEY(DOWN), KEY(LEFT), KEY(RIGHT), KEY(HOME), KEY(END), KEY(PAGEUP), KEY(PAGEDOWN),
    KEY(INSERT), KEY(DELETE), KEY(PAUSE), KEY(MENU), KEY(BACK), KEY(SELECT), KEY(POWER),
    KEY(VOLUMEUP), KEY(VOLUMEDOWN),

    BTN(SOUTH), BTN(EAST), BTN(NORTH), BTN(WEST), BTN(C), BTN(Z), BTN(TL), BTN(TR), BTN(TL2),
    BTN(TR2), BTN(SELECT), BTN(START), BTN(MODE), BTN(THUMBL), BTN(THUMBR), BTN(DPAD_UP),
    BTN(DPAD_DOWN), BTN(DPAD_LEFT), BTN(DPAD_RIGHT), BTN(LEFT), BTN(RIGHT), BTN(MIDDLE),
    BTN(TRIGGER), BTN(THUMB), BTN(THUMB2), BTN(TOP), BTN(TOP2), BTN(PINKIE), BTN(BASE), BTN(BASE2),
    BTN(BASE3), BTN(BASE4), BTN(BASE5), BTN(BASE6),

    ABS(X), ABS(Y), ABS(Z), ABS(RX), ABS(RY), ABS(RZ), ABS(THROTTLE), ABS(RUDDER), ABS(WHEEL),
    ABS(GAS), ABS(BRAKE), ABS(HAT0X), ABS(HAT0Y), ABS(HAT1X), ABS(HAT1Y), ABS(HAT2X), ABS(HAT2Y),
    ABS(HAT3X), ABS(HAT3Y),
};
// clang-format on

bool control_parse(const char *text, control_t *control)
{
    bool has_sign = text[0] == '-' || text[0] == '+';
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcasecmp(text + has_sign, NAMES[i].name) == 0) {
            *control = (control_t){NAMES[i].type, NAMES[i].code, text[0] == '-' ? -1 : 1};
            return !has_sign || control->type == EV_ABS;
        }
    }
    char *end = NULL;
    long number = strtol(text, &end, DECIMAL);
    *control = (control_t){EV_KEY, (uint16_t)number, 1};
    return !has_sign && !*end && number > 0 && number <= KEY_MAX;
}

void control_format(control_t control, char *text, size_t size)
{
    const char *sign = control.sign < 0 ? "-" : "+";
    (void)snprintf(text, size, control.type == EV_ABS ? "axis %d" : "%d", control.code);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (NAMES[i].type == control.type && NAMES[i].code == control.code)
            (void)snprintf(text, size, "%s%s", control.type == EV_ABS ? sign : "", NAMES[i].name);
}

const char *control_nearest_name(const char *text)
{
    const char *nearest = NAMES[0].name;
    for (size_t i = 1; i < COUNT_OF(NAMES); i++)
        if (value_spelling_distance(text, NAMES[i].name) < value_spelling_distance(text, nearest))
            nearest = NAMES[i].name;
    return nearest;
}

bool control_is_firmwares(int code)
{
    return code == KEY_POWER || code == KEY_SLEEP || code == KEY_VOLUMEUP ||
           code == KEY_VOLUMEDOWN || code == KEY_MUTE;
}
