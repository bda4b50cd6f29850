/* Stand-ins for the devices' drivers, which behave as their sources say. Each is an ordinary file
 * or a pipe. They take the place of ioctl and of the clock, so no call reaches a real device. */
#ifndef FBDEV_DRIVERS_H
#define FBDEV_DRIVERS_H

#include "base/file.h"
#include "common/profile.h"
#include "fbdev/pad.h"

#include <linux/fb.h>
#include <semaphore.h>

#define DRIVERS_MOST_INPUTS 2

typedef struct {
    const char *name;
    uint32_t width, height, bits; /* of the panel */
    uint32_t pages;
    bool scales;    /* else it accepts a smaller size, and goes on showing its own */
    bool pan_waits; /* for a post to `refresh` */
    sem_t refresh;
    struct fb_var_screeninfo mode;
    _Atomic uint32_t first_line; /* on show */
} pretend_screen_t;

typedef struct {
    const char *name;
    uint16_t vendor;
    bool rumbles;
    uint8_t keys[PAD_KEY_BYTES]; /* that it has */
    uint8_t held[PAD_KEY_BYTES];
    struct input_absinfo axes[ABS_CNT];
    struct ff_effect effect;
    int pipe;
} pretend_input_t;

typedef enum {
    DELAY_TOLD,
    DELAY_REFUSED,
    DELAY_ALWAYS_ZERO,
} pretend_delay_t;

/* OSS with a buffer whose size cannot be set, or else ALSA with IEC958 subframes alone. */
typedef struct {
    bool is_hdmi;
    pretend_delay_t delay;
    int busy_tries; /* for which a sound server still has it */
    int64_t played_bytes;
    uint64_t played_at_us;
} pretend_sound_t;

typedef struct {
    char folder[FILE_MAX_PATH], screen_file[FILE_MAX_PATH], sound_file[FILE_MAX_PATH];
    pretend_screen_t screen;
    pretend_input_t inputs[DRIVERS_MOST_INPUTS];
    pretend_sound_t sound;
    int terminal; /* a descriptor that answers as a console */
    int keyboard_mode;
    uint64_t now_us;
} drivers_t;

extern drivers_t drivers;

/* Starts with no devices, in an empty folder, and reads a shipped profile that is pointed there.
 * `profile_name` may be NULL. */
void drivers_start(profile_t *profile, const char *profile_name);
void drivers_stop(void);

void drivers_add_screen(pretend_screen_t screen);

/* `keys` ends with 0. */
pretend_input_t *drivers_add_input(const char *name, uint16_t vendor, const int *keys);

/* Changes what the device holds, and sends the event unless it is `grabbed` by another program. */
void drivers_send(pretend_input_t *input, uint16_t type, uint16_t code, int32_t value,
                  bool grabbed);

/* What the sound device has been given and has not yet played. */
int drivers_queued_bytes(void);

#endif
