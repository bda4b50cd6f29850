/* The stack of screens. Only the top one is ticked and drawn, over the level. Screens are the one
 * place where the player's buttons meet the session and the home. */
#ifndef SCREENS_STACK_H
#define SCREENS_STACK_H

#include "input/controls.h"
#include "play/session.h"
#include "show/notice.h"

#define SCREENS_MAX 8
#define SCREEN_STATE_BYTES 80

typedef struct screens screens_t;

/* Only `tick` and `draw` are needed. */
typedef struct {
    void (*tick)(screens_t *screens);
    void (*draw)(screens_t *screens, const pen_t *pen);
    void (*open)(screens_t *screens); /* when it has come on top, with its state all zeros */
    void (*close)(void *state);
    viewpoint_t (*view)(screens_t *screens); /* in place of the simulation's camera */
    bool has_hud;                            /* so the level is in motion, and is heard */
    bool hides_level;                        /* it draws every pixel itself */
    bool has_theme;                          /* in place of the level's music */
} screen_t;

typedef struct {
    const screen_t *screen;
    int cursor;
    int32_t ticks; /* spent on top */
    union {
        max_align_t alignment;
        unsigned char bytes[SCREEN_STATE_BYTES];
    } state;
} open_screen_t;

struct screens {
    home_t *home;
    session_t *session;
    const char *replay; /* the run that the game was started to show, or NULL */

    open_screen_t stack[SCREENS_MAX];
    int depth;
    controls_t controls;
    notice_t notice;
    bool changed; /* since the last picture */
    bool quit, failed;
    bool quits_if_unheard; /* as in handhold_options_t */
};

/* Defines `state_of`, which gives the top screen's own state as a `type`. */
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in brackets.
#define SCREEN_STATE(type)                                                                   \
    static type *state_of(const screens_t *screens)                                          \
    {                                                                                        \
        _Static_assert(sizeof(type) <= SCREEN_STATE_BYTES, "a screen's state is too large"); \
        return (void *)&screens->stack[screens->depth - 1].state;                            \
    }
// NOLINTEND(bugprone-macro-parentheses)

void screens_show(screens_t *screens, const screen_t *screen); /* alone */
void screens_push(screens_t *screens, const screen_t *screen);
void screens_pop(screens_t *screens);
void screens_close_all(screens_t *screens);
void screens_quit(screens_t *screens);

static inline const screen_t *screens_top(const screens_t *screens)
{
    return screens->stack[screens->depth - 1].screen;
}

static inline int *screens_cursor(screens_t *screens)
{
    return &screens->stack[screens->depth - 1].cursor;
}

/* How long the top screen has been on top. */
static inline int32_t screens_ticks(const screens_t *screens)
{
    return screens->stack[screens->depth - 1].ticks;
}

/* Until it has been on top for `ticks`, rounded up. */
static inline int screens_seconds_left(const screens_t *screens, int32_t ticks)
{
    return (int)(ticks - screens_ticks(screens) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

#endif
