/* The window or the whole screen. */
#ifndef SDL2_DISPLAY_H
#define SDL2_DISPLAY_H

#include "common/launch.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    extent_t texture_size;
    uint32_t texture_format;
    uint32_t waited_us; /* in the last display_show */
    int quarter_turns;
} display_t;

/* On failure SDL_GetError has the reason. Close the display either way. */
bool display_open(display_t *display, const launch_t *launch);
/* Whether SDL is running among other windows. */
bool display_has_desktop(void);

void display_close(display_t *display);

/* Of the window or the screen in pixels, as the player holds it. */
extent_t display_size(const display_t *display);

void display_describe(const display_t *display, buffer_t *text);

void display_toggle_fullscreen(const display_t *display);

/* It may wait for the screen's next refresh. On failure SDL_GetError has the reason. */
bool display_show(display_t *display, const canvas_t *picture);

#endif
