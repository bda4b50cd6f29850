/* The keyboard, the mouse and every game controller, as one pad. */
#ifndef SDL2_DEVICES_H
#define SDL2_DEVICES_H

#include "common/platform.h"

#include <SDL.h>

#define DEVICES_MAX_CONTROLLERS 8

typedef struct {
    SDL_Joystick *joystick;         /* NULL in a free place */
    SDL_GameController *controller; /* NULL if SDL has no mapping for the joystick */
    bool was_used;
} devices_pad_t;

/* All zeros is a start with no controller; those already plugged in arrive as events. */
typedef struct {
    devices_pad_t pads[DEVICES_MAX_CONTROLLERS];
    bool layout_is_unsure, guide_is_start;
    const char *const *pad_labels;
    bool controller_used_last;
    handhold_input_t tapped; /* pressed since the last tick, though perhaps let go again */
    int32_t mouse[2];
    uint8_t rumble;
} devices_t;

/* True if the event was the loss of a controller. */
bool devices_handle(devices_t *devices, const SDL_Event *event);

/* Writes SDL's name for what the event pressed, if it pressed anything. */
void devices_name_press(const SDL_Event *event, char name[PLATFORM_CONTROL_SIZE]);

/* Whether Start and Select are down together on a pad. */
bool devices_hold_quit(const devices_t *devices);

void devices_describe(buffer_t *text);

void devices_rumble(devices_t *devices, uint8_t strength);

/* One tick's input. */
handhold_input_t devices_read(devices_t *devices);

#endif
