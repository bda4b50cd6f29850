/* The inside of handhold_t, for the files that make up the game. No port includes it. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/bookmark.h"
#include "game/card.h"
#include "game/debug.h"
#include "game/frame_meter.h"
#include "game/governor.h"
#include "game/loader.h"
#include "game/notice.h"
#include "game/saver.h"
#include "game/sound.h"
#include "game/watch.h"

#define GAME_MAX_SCREENS 8
#define GAME_SAVE_ERROR_TICKS (60 * TICKS_PER_SECOND) /* from one such message to the next */

/* Screens are stacked. Only the top one is ticked and drawn, over the level. */
typedef struct {
    void (*tick)(handhold_t *game);
    void (*draw)(handhold_t *game, const pen_t *pen);
} screen_t;

typedef enum {
    PURPOSE_TITLE,
    PURPOSE_PLAY,
    PURPOSE_WATCH,
    PURPOSE_RELOAD,
} purpose_t;

/* The player's go at a level, from a start to the next. */
typedef struct {
    standing_t standing;
    record_t best;          /* as it was at the start; all zeros if there was none */
    bool is_new_best;       /* at the finish */
    bool can_be_watched;    /* the tuning has held still, so the recording will play back */
    int32_t finished_ticks; /* since the finish */
    int split_page;
    fix16_t best_height, saved_height; /* above the start, in a continuous level */
    int32_t speed_credit;              /* percent of a tick, for a slowed game */
    int32_t select_ticks;              /* for which Select has been held */
    bool has_moment;                   /* practice mode */
    sim_t moment;
} attempt_t;

typedef struct {
    listing_t listing;
    card_t card;
} level_entry_t;

struct handhold {
    handhold_options_t options;
    picture_format_t format;
    places_t places;
    handhold_status_t status;

    /* The player's. */
    settings_t settings;
    tuning_t tuning; /* before the settings are laid over it */
    records_t records;
    saver_t *saver;
    int32_t save_error_wait_ticks;
    controls_t controls;

    /* The level. Between levels `play.course` is NULL. */
    play_t play;
    card_t card;
    attempt_t attempt;
    run_t recording, ghost;
    run_t shown; /* the run that is being watched, or that plays behind the title */
    loader_t loader;
    purpose_t purpose;
    watch_t watch;
    bool has_loaded; /* any level, ever */

    /* Screens. */
    struct {
        const screen_t *screen;
        int cursor;
        int32_t ticks; /* spent on top */
    } stack[GAME_MAX_SCREENS];
    int depth;
    buffer_t levels; /* of level_entry_t */
    int chosen_level;
    const config_table_t *edited;
    size_t first_edited_key;
    buffer_t presets;
    notice_t notice;

    /* Output. */
    font_t font;
    sound_t sound;
    pixel_t *spare_pixels; /* for a port whose format is not ours */
    bool cut;              /* the next picture does not follow from the last */
    debug_t *debug;        /* NULL unless the debug view is on */
    frame_meter_t meter;
    governor_t governor;
    bool skipped_a_picture; /* since the last one drawn */
};

/* Screens: game_stack.c. */
void game_show(handhold_t *game, const screen_t *screen); /* alone */
void game_push(handhold_t *game, const screen_t *screen);
void game_pop(handhold_t *game);

static inline int *game_cursor(handhold_t *game)
{
    return &game->stack[game->depth - 1].cursor;
}

/* How long the top screen has been on top. */
static inline int32_t game_screen_ticks(const handhold_t *game)
{
    return game->stack[game->depth - 1].ticks;
}

static inline bool game_is_under(const handhold_t *game, const screen_t *screen)
{
    return game->stack[0].screen == screen;
}

/* Levels: game_levels.c. */

/* Goes on with `purpose` once the level is there. To watch, put the run in `shown` first. */
void game_open_level(handhold_t *game, const listing_t *listing, purpose_t purpose);
void game_close_level(handhold_t *game);
void game_tick_loading(handhold_t *game);

/* Takes over a level that has loaded, when the last one has been closed. */
void game_enter_level(handhold_t *game, const load_result_t *loaded, purpose_t purpose);

/* Live reload: game_reload.c. */
void game_watch_files(handhold_t *game, watch_kind_t kind);
void game_tick_reloading(handhold_t *game);
void game_swap_course(handhold_t *game, const load_result_t *loaded);
bool game_rebuild_stage(handhold_t *game, const picture_format_t *format);

/* The player's files: game_files.c. */
void game_load_files(handhold_t *game, report_t *report);
bool game_read_tuning(const handhold_t *game, tuning_t *tuning, report_t *report);
void game_save_settings(handhold_t *game);
void game_save_resolution(handhold_t *game);
void game_save_records(handhold_t *game);
void game_save_bookmark(handhold_t *game);
void game_load_bookmark(handhold_t *game);
void game_save_ghost(handhold_t *game);

/* Frees `run` first. False if there is no such run of the level. */
bool game_load_run(handhold_t *game, run_t *run, const listing_t *listing, ghost_choice_t which);

/* Attempts: attempt.c. */
league_t attempt_league(const handhold_t *game); /* that one started now would be in */
void attempt_start(handhold_t *game);
void attempt_resume(handhold_t *game); /* from the bookmark, if the level has one */
void attempt_tick(handhold_t *game, const input_t *input);
void attempt_choose_ghost(handhold_t *game);
void attempt_take_settings(handhold_t *game);

/* After a change to the tuning or the level. The runner stays, and the time no longer counts. */
void attempt_carry_on(handhold_t *game);

/* After `play.sim` has been moved to another moment by an assist. */
void attempt_mark_assisted(handhold_t *game);

#endif
