/* Every input device in a folder, as one pad. They may come and go. None is grabbed, so a
 * firmware's own keys, such as the volume, go on working. */
#ifndef FBDEV_EVDEV_H
#define FBDEV_EVDEV_H

#include "common/platform.h"
#include "fbdev/console.h"
#include "fbdev/pad.h"
#include "fbdev/shaker.h"

#define EVDEV_MAX_DEVICES 32
#define EVDEV_NAME_SIZE 64

typedef struct {
    int descriptor;
    char file[EVDEV_NAME_SIZE], name[EVDEV_NAME_SIZE];
    bool has_buttons, was_used;
    pad_t pad;
    shaker_t shaker;
    bool is_console;
    console_decoder_t decoder;
} evdev_device_t;

typedef struct {
    const profile_t *profile;
    const char *labels[HANDHOLD_BUTTON_COUNT];
    int watcher; /* of the folder */
    evdev_device_t devices[EVDEV_MAX_DEVICES];
    int count;
    int refused; /* for lack of permission */

    bool keyboard_used_last;
    handhold_input_t tapped; /* pressed since the last tick, though perhaps let go again */
    int32_t mouse[2];
    int doubtful_polls; /* in which the devices are asked what is held */
    uint8_t rumble;
} evdev_t;

/* The profile must outlive it. If no device has buttons, the keys come from `console`, which may
 * be NULL. */
void evdev_open(evdev_t *evdev, const profile_t *profile, const console_t *console);
void evdev_close(evdev_t *evdev);

news_t evdev_poll(evdev_t *evdev);

/* After a sleep, in which the firmware may have kept the events to itself. */
void evdev_wake(evdev_t *evdev);

void evdev_rumble(evdev_t *evdev, uint8_t strength);

/* One tick's input. */
handhold_input_t evdev_read(evdev_t *evdev);

void evdev_describe(const evdev_t *evdev, buffer_t *text);

#endif
