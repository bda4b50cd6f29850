/* The game, as a port sees it. The port owns the clock: sixty times a second it calls
 * handhold_tick with what the player holds, and when it has time for a picture, handhold_draw.
 * Menus, button bindings, loading and saving all happen behind these calls, which must all come
 * from one thread. The same inputs give the same play on every CPU. */
#ifndef GAME_HANDHOLD_H
#define GAME_HANDHOLD_H

#include "input/pad.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HANDHOLD_TICKS_PER_SECOND 60
#define HANDHOLD_SAMPLES_PER_SECOND 24000
#define HANDHOLD_SAMPLES_PER_TICK (HANDHOLD_SAMPLES_PER_SECOND / HANDHOLD_TICKS_PER_SECOND)
#define HANDHOLD_DEFAULT_WIDTH 320
#define HANDHOLD_DEFAULT_HEIGHT 240
#define HANDHOLD_MIN_SIDE 16
#define HANDHOLD_MAX_SIDE 2048
#define HANDHOLD_ERROR_SIZE 768
#define HANDHOLD_SNAPSHOT_BYTES 8192

typedef struct handhold handhold_t;

/* Zero or NULL picks the default. Strings must outlive the game. */
typedef struct {
    int width, height;  /* of the picture; 320x240 */
    int threads;        /* that draw; 1 */
    bool size_is_fixed; /* the port will not follow handhold_status_t's `resolution` */

    const char *level;       /* a level's name, or a .map or .lvl file; the title screen */
    const char *replay;      /* a run to watch */
    const char *record;      /* where handhold_destroy saves the last attempt */
    const char *tuning;      /* an INI file of changes */
    const char *const *sets; /* changes, each as section.key=value */
    int set_count;

    const char *data; /* the shipped data; found from the program's own folder */
    const char *home; /* the player's files; the XDG folders */

    const char *warning; /* a fault that the port has met, to show on the screen */

    uint64_t (*microseconds)(void); /* any steady clock; to time frames and pick a resolution */

    /* There is no window to close. So if no button is heard on the title screen, the game says so
     * and quits. */
    bool quits_if_unheard;
} handhold_options_t;

typedef enum {
    HANDHOLD_RGB565,   /* a uint16_t a pixel; the game's own format, and the quickest */
    HANDHOLD_XRGB8888, /* a uint32_t a pixel */

    /* RGB565 that is never read, so it can be a display's own memory. The picture is not whole
     * until handhold_draw returns, so that memory must not be on show. */
    HANDHOLD_RGB565_WRITE_ONLY,
} handhold_format_t;

/* The caller's memory, with the game's width and height. */
typedef struct {
    void *pixels;
    ptrdiff_t pitch; /* bytes from one row to the next; a whole number of pixels */
    handhold_format_t format;
} handhold_frame_t;

typedef enum {
    HANDHOLD_RESOLUTION_LOW,    /* about 240 lines */
    HANDHOLD_RESOLUTION_MEDIUM, /* about 480 */
    HANDHOLD_RESOLUTION_FULL,
} handhold_resolution_t;

typedef struct {
    bool quit;    /* the player has chosen Quit, or the first level would not load */
    bool failed;  /* that load, or a replay that went astray; it is on standard error */
    bool loading; /* a level is on its way */
    bool playing; /* no menu is open, so a mouse should be captured */
    bool changed; /* since the last handhold_draw; if not, a port can skip it and sleep */

    uint8_t rumble;                   /* how hard a controller should shake now */
    handhold_resolution_t resolution; /* wanted; a port that can, resizes to suit */
} handhold_status_t;

/* On failure it gives NULL, and the reason both in `error` and on standard error. */
handhold_t *handhold_create(const handhold_options_t *options, char error[HANDHOLD_ERROR_SIZE]);

/* False if something could not be saved. */
bool handhold_destroy(handhold_t *game);

void handhold_tick(handhold_t *game, const handhold_input_t *input);

/* Writes every pixel. */
void handhold_draw(handhold_t *game, const handhold_frame_t *frame);

/* Optional, after a picture has been shown. It lets the frame time and the choice of resolution
 * count that too: how long it took, with no wait for the screen, and how many pixels the picture
 * would have at the next resolution up. */
void handhold_note_showing(handhold_t *game, uint32_t microseconds, int finer_pixels);

/* The next `count` samples of sound, in one channel. A port asks for as many as its device takes.
 */
void handhold_mix(handhold_t *game, int16_t *samples, int count);

/* Changes the picture's size. On failure the old one stays. */
bool handhold_resize(handhold_t *game, int width, int height);

/* Opens the pause menu if the player is in control: for a lost window or controller. */
void handhold_pause(handhold_t *game);

handhold_status_t handhold_status(const handhold_t *game);

/* The name of the level in play, as handhold_options_t takes it, or "" on the title screen. It
 * lasts until the next tick. */
const char *handhold_level(const handhold_t *game);

/* The present moment of play, for save states and rewind. It is the same on every CPU, and holds
 * none of the player's settings or records. False if there is not enough memory. */
bool handhold_snapshot(const handhold_t *game, uint8_t bytes[HANDHOLD_SNAPSHOT_BYTES]);

/* Goes to that moment, and waits for its level to load if need be. The attempt then counts as
 * assisted. One from other physics goes to firm ground there. A snapshot that is damaged, or whose
 * level has changed, is refused with the reason in `error`, and play goes on. */
bool handhold_restore(handhold_t *game, const uint8_t *bytes, size_t size,
                      char error[HANDHOLD_ERROR_SIZE]);

#endif
