/* Putting a frame together in a port's buffer, and keeping track of what frames cost. */
#ifndef GAME_DISPLAY_H
#define GAME_DISPLAY_H

#include "game/governor.h"
#include "screens/stack.h"
#include "show/frame_meter.h"

typedef struct {
    font_t font;
    pixel_t *spare_pixels; /* for a port whose memory we cannot draw in, or read */
    frame_meter_t meter;
    governor_t governor;
    frame_cost_t cost; /* of the frame so far; its showing is taken to be like the last one's */
    shortcut_t shortcut;
} game_display_t;

/* Into a display of all zeros, which must be closed even if this fails. */
bool game_display_open(game_display_t *display, const home_t *home, const picture_format_t *format);

/* Changes the size of the session's pictures too. On failure the old one stays. */
bool game_display_resize(game_display_t *display, session_t *session,
                         const picture_format_t *format);
void game_display_close(game_display_t *display);

/* The level, the top screen and any notice. */
void game_display_draw(game_display_t *display, screens_t *screens, const handhold_frame_t *frame);

#endif
