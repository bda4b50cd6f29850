/* Linux's input codes, by the names in linux/input-event-codes.h. */
#ifndef COMMON_CODES_H
#define COMMON_CODES_H

#include "base/common.h"

/* A key, or one direction of an axis. All zeros is none. */
typedef struct {
    uint16_t type; /* EV_KEY or EV_ABS */
    uint16_t code;
    int16_t sign; /* of an axis */
} control_t;

/* Takes `KEY_SPACE`, `BTN_SOUTH`, a key's number, `ABS_X`, `+ABS_X` and `-ABS_X`, in any case. */
bool control_parse(const char *text, control_t *control);

/* As control_parse reads it. */
void control_format(control_t control, char *text, size_t size);

/* Whether a key is one such as the power or the volume, which the game leaves alone. */
bool control_is_firmwares(int code);

const char *control_nearest_name(const char *text);

#endif
