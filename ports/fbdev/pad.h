/* One input device's events, as the profile turns them into a pad. */
#ifndef FBDEV_PAD_H
#define FBDEV_PAD_H

#include "common/profile.h"

#include <limits.h>
#include <linux/input.h>

#define PAD_KEY_BYTES (KEY_CNT / CHAR_BIT)

/* All zeros is a device at rest, with no axes. */
typedef struct {
    uint8_t keys[PAD_KEY_BYTES]; /* a bit for each that is down */
    int16_t axes[ABS_CNT];
    int32_t lowest[ABS_CNT], highest[ABS_CNT]; /* `lowest` is left or up, and may be the larger */
    bool is_lettered_as_xbox; /* it sends BTN_NORTH for the left button, and BTN_WEST for the top */
} pad_t;

static inline bool pad_has_key(const uint8_t keys[PAD_KEY_BYTES], int code)
{
    return keys[code / CHAR_BIT] >> code % CHAR_BIT & 1;
}

/* Notes an event. If that pressed a key or pushed an axis well over, it gives that control. */
control_t pad_take(pad_t *pad, const struct input_event *event);

/* A bit for each button, and for ROLE_QUIT, that the control belongs to. */
uint32_t pad_roles_of(const pad_t *pad, control_t control, const profile_t *profile);

/* Its number for handhold_input_t's `keys`, or 0. A key that the profile has given a job has none.
 */
int pad_key_of(const pad_t *pad, control_t control, const profile_t *profile);

/* Adds what this device holds. Of several devices, the one that is pushed furthest has a stick. */
void pad_read(const pad_t *pad, const profile_t *profile, handhold_input_t *input);

#endif
