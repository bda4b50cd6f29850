/* The level that is loaded, and what is being done with it. Nothing here opens a screen: it returns
 * what has happened, and puts what has gone wrong among the home's faults. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "content/watch.h"
#include "play/attempt.h"
#include "play/debug.h"
#include "play/loader.h"
#include "show/sound.h"

#define SESSION_THEME "title" /* the song that belongs to no level */

typedef enum {
    MODE_NONE, /* no level is loaded */
    MODE_TITLE,
    MODE_ATTEMPT,
    MODE_WATCH,
} session_mode_t;

typedef struct {
    home_t *home;
    picture_format_t format;

    session_mode_t mode;
    session_mode_t next_mode; /* once the level that is on its way is there */
    bool has_loaded;          /* any level, ever */
    loader_t loader;
    watch_t *watch;

    play_t play; /* `play.loaded` is NULL in MODE_NONE */
    card_t card;
    attempt_t attempt; /* in MODE_ATTEMPT */
    attempt_runs_t runs;
    run_t shown;    /* in MODE_WATCH, and behind the title */
    debug_t *debug; /* NULL unless the debug view is on */

    sound_t sound;
    uint8_t rumble;
} session_t;

/* Into a session of all zeros, which must be closed even if this fails. */
bool session_open(session_t *session, home_t *home, const picture_format_t *format,
                  report_t *report);
void session_close(session_t *session);

/* Begins `mode` on that level: at once if it is the one that is loaded, and else by way of
 * MODE_NONE. To watch, put the run in `shown` first. */
void session_go_to(session_t *session, const listing_t *listing, session_mode_t mode);

/* The same on the level that is loaded. */
void session_begin(session_t *session, session_mode_t mode);

typedef enum {
    LOAD_UNDER_WAY,
    LOAD_DONE, /* its mode has begun */
    LOAD_FAILED,
} load_outcome_t;

/* In MODE_NONE. */
load_outcome_t session_tick_loading(session_t *session);

load_request_t session_request(const session_t *session, const listing_t *listing, bool fast);

/* Leaves the level that is loaded for one that load_now gave, and begins `mode` there. */
void session_replace_level(session_t *session, const load_result_t *result, session_mode_t mode);

/* In MODE_ATTEMPT. */
void session_restart(session_t *session);
void session_tick_attempt(session_t *session, const input_t *input);

/* After a change to the home's settings or tuning. */
void session_take_changes(session_t *session);

/* Plays the run behind the title on by a tick. */
void session_tick_title(session_t *session);

typedef enum {
    WATCH_GOES_ON,
    WATCH_IS_OVER,
    WATCH_IS_ASTRAY, /* the run does not play back as recorded */
} watch_outcome_t;

/* `name` is the run's, for messages. */
watch_outcome_t session_tick_watch(session_t *session, const char *name);

/* Its card's title, or else its map's. */
const char *session_title(const session_t *session);

#endif
