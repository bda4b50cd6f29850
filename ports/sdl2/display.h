/* The window or the whole screen, and the picture that goes on it. */
#ifndef SDL2_DISPLAY_H
#define SDL2_DISPLAY_H

#include "common/scaling.h"
#include "game/handhold.h"

#include <SDL.h>

typedef enum {
    DISPLAY_AUTOMATIC, /* a window where there is a desktop */
    DISPLAY_WINDOWED,
    DISPLAY_FULLSCREEN,
} display_mode_t;

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    extent_t picture;
    handhold_frame_t frame;
} display_t;

/* A `picture` of zeros picks a size for the screen. On failure SDL_GetError has the reason. Close
 * the display either way. */
bool display_open(display_t *display, extent_t picture, display_mode_t mode);
void display_close(display_t *display);

/* On failure the old picture stays. */
bool display_resize(display_t *display, extent_t picture);

/* Of the window or the screen, in pixels. */
extent_t display_size(const display_t *display);

void display_toggle_fullscreen(const display_t *display);

/* Shows `frame`. It may wait for the screen's next refresh. */
void display_show(const display_t *display);

#endif
