/* What a port with a screen supplies to the shared main loop, benchmark and probe. Every function
 * is given `context`, and is called from one thread. */
#ifndef COMMON_PLATFORM_H
#define COMMON_PLATFORM_H

#include "base/bytes.h"
#include "common/scaling.h"
#include "render/canvas.h"

#define PLATFORM_CONTROL_SIZE 48
#define PLATFORM_NO_SOUND (-1)
#define PLATFORM_PERIOD_SAMPLES 512 /* the most that a sound device should take at once */
#define PLATFORM_MOST_QUEUED 4000

/* What has happened since the last poll. */
typedef struct {
    bool closed;
    bool interrupted;                    /* a controller or the focus was lost */
    bool uncovered;                      /* the screen needs its picture again */
    char control[PLATFORM_CONTROL_SIZE]; /* the system's name for what was last pressed */
} news_t;

typedef struct {
    void *context;
    const char *name;

    uint64_t (*microseconds)(void);
    void (*sleep)(uint32_t microseconds);

    news_t (*poll)(void *context);
    handhold_input_t (*read_input)(void *context); /* one tick's */

    /* May be NULL. For rumble and the mouse's capture. */
    void (*follow)(void *context, const handhold_status_t *status);

    /* As the player holds it. It may change at any time, and so may the picture's size. */
    extent_t (*screen_size)(void *context);
    void (*show)(void *context, const canvas_t *picture);

    /* May be NULL. Memory for the next picture that `show` need not copy and that is not on show.
     * False if there is none now. */
    bool (*lend_page)(void *context, extent_t size, canvas_t *page);

    /* How many microseconds of the last `show` were a wait for the screen. NULL if all may be. */
    uint32_t (*waited)(void *context);

    /* How many samples are waiting to be played, or PLATFORM_NO_SOUND. */
    int (*queued)(void *context);
    void (*queue)(void *context, const int16_t *samples, int count);

    /* Appends a line each for the display, the controllers and the sound. */
    void (*describe)(void *context, buffer_t *text);
} platform_t;

#endif
