#include "play/session.h"

#include "show/scarves.h"

#include <stdlib.h>
#include <string.h>

enum {
    RECORDING_TICKS = 60 * 60 * TICKS_PER_SECOND, /* its memory is touched only as it fills */
    AFTER_TITLE_RUN_TICKS = 2 * TICKS_PER_SECOND,
    AFTER_WATCHED_RUN_TICKS = TICKS_PER_SECOND,
    RUMBLE_LIGHT = 90,
    RUMBLE_HARD = 255,
};

#define RUMBLE_LANDING_SPEED F16(420)

bool session_open(session_t *session, home_t *home, const picture_format_t *format,
                  report_t *report)
{
    session->home = home;
    session->format = *format;
    session->attempt = (attempt_t){
        .play = &session->play, .home = home, .card = &session->card, .runs = &session->runs};
    session->watch = watch_create(&home->places, home->tuning_request.file);
    if (!session->watch)
        return report_error(report, "handhold", 0, "there is not enough memory");
    (void)sound_load(&session->sound, &home->places, &home->faults);
    sound_set_volumes(&session->sound, &home->settings);
    return run_create(&session->runs.recording, RECORDING_TICKS, report);
}

static void end_mode(session_t *session)
{
    if (session->mode == MODE_ATTEMPT)
        attempt_save(&session->attempt);
    session->mode = MODE_NONE;
}

static void close_level(session_t *session)
{
    end_mode(session);
    loader_cancel(&session->loader);
    stage_destroy(session->play.stage);
    loaded_level_free(session->play.loaded);
    session->play = (play_t){0};
}

void session_close(session_t *session)
{
    close_level(session);
    watch_destroy(session->watch);
    run_free(&session->runs.recording);
    run_free(&session->runs.ghost);
    run_free(&session->runs.lessons.guide);
    run_free(&session->shown);
    free(session->debug);
}

static void clear_debug(session_t *session)
{
    if (session->debug)
        memset(session->debug, 0, sizeof *session->debug);
}

static void dress(session_t *session)
{
    stage_extras(session->play.stage)->scarf = &scarf_kinds[session->home->settings.scarf].colours;
}

void session_begin(session_t *session, session_mode_t mode)
{
    play_t *play = &session->play;
    end_mode(session);
    session->mode = mode;
    *stage_extras(play->stage) = (stage_extras_t){0};
    dress(session);
    if (mode == MODE_ATTEMPT) {
        attempt_resume(&session->attempt);
        clear_debug(session);
        return;
    }
    if (mode == MODE_TITLE)
        (void)home_read_ghost(session->home, &session->shown, GHOST_GOLD, &play->loaded->listing,
                              NULL);
    play->tuning = session->shown.ticks > 0
                       ? session->shown.tuning
                       : tuning_over_level(&session->home->tuning, &play->loaded->tuning);
    play->recording = NULL;
    play->ghost = NULL;
    play_restart(play);
}

load_request_t session_request(const session_t *session, const listing_t *listing, bool fast)
{
    return (load_request_t){*listing, &session->home->places, session->format, SESSION_THEME, fast};
}

static void load_card(session_t *session, const listing_t *listing)
{
    (void)card_load(&session->card, listing, &session->home->places, &session->home->faults);
}

void session_go_to(session_t *session, const listing_t *listing, session_mode_t mode)
{
    load_request_t request = session_request(session, listing, false);
    const loaded_level_t *loaded = session->play.loaded;
    end_mode(session);
    load_card(session, listing);
    if (loaded && strcmp(loaded->listing.path, listing->path) == 0) {
        session_begin(session, mode);
        return;
    }
    /* The old level goes first: the smallest machines have no room for two. */
    close_level(session);
    watch_begin(session->watch, &request.listing);
    session->next_mode = mode;
    loader_start(&session->loader, &request);
}

static void enter_level(session_t *session, const load_result_t *result, session_mode_t mode)
{
    session->has_loaded = true;
    session->play.loaded = result->loaded;
    session->play.stage = result->stage;
    for (watch_kind_t kind = 0; kind < WATCH_KIND_COUNT; kind++)
        if (kind != WATCH_LEVEL)
            watch_mark(session->watch, result->loaded, kind);
    session_begin(session, mode);
}

load_outcome_t session_tick_loading(session_t *session)
{
    load_result_t result;
    if (!loader_take(&session->loader, &result))
        return LOAD_UNDER_WAY;
    report_add(&session->home->faults, &result.report);
    if (!result.loaded)
        return LOAD_FAILED;
    enter_level(session, &result, session->next_mode);
    return LOAD_DONE;
}

void session_replace_level(session_t *session, const load_result_t *result, session_mode_t mode)
{
    close_level(session);
    watch_begin(session->watch, &result->loaded->listing);
    load_card(session, &result->loaded->listing);
    enter_level(session, result, mode);
}

void session_restart(session_t *session)
{
    attempt_start(&session->attempt);
    clear_debug(session);
}

static uint8_t rumble_of(const sim_t *sim)
{
    const player_t *player = &sim->player;
    if (player->events & EVENT_STAGGER || sim->race.events & RACE_FINISHED)
        return RUMBLE_HARD;
    bool jolted = (player->events & EVENT_LAND && player->landing_speed > RUMBLE_LANDING_SPEED) ||
                  player->state == STATE_HOOK;
    return jolted ? RUMBLE_LIGHT : 0;
}

void session_tick_attempt(session_t *session, const input_t *input)
{
    play_t *play = &session->play;
    if (session->debug)
        debug_remember(session->debug, &play->sim);
    play->probes = session->debug ? &session->debug->probes : NULL;
    dress(session); /* a reload makes a new stage */
    attempt_tick(&session->attempt, input);
    play->probes = NULL;
    sound_follow(&session->sound, &play->sim, play->loaded);
    if (session->attempt.has_just_learnt && attempt_is_learning(&session->attempt))
        sound_play(&session->sound, SOUND_rested);
    if (session->home->settings.rumble)
        session->rumble = (uint8_t)int_max(session->rumble, rumble_of(&play->sim));
}

void session_take_changes(session_t *session)
{
    sound_set_volumes(&session->sound, &session->home->settings);
    if (session->mode == MODE_ATTEMPT)
        attempt_take_changes(&session->attempt);
    if (session->mode != MODE_NONE) {
        dress(session);
        stage_cut(session->play.stage);
    }
    if (session->debug)
        session->debug->history_count = 0;
}

static void replay_a_tick(play_t *play, const run_t *run)
{
    int32_t tick = (int32_t)play->sim.ticks;
    const input_t input = tick < run->ticks ? run_input(run, tick) : (input_t){0};
    play_tick(play, &input);
}

void session_tick_title(session_t *session)
{
    play_t *play = &session->play;
    const run_t *run = &session->shown;
    int32_t tick = (int32_t)play->sim.ticks;
    replay_a_tick(play, run);
    if (run->ticks > 0 &&
        (tick > run->ticks + AFTER_TITLE_RUN_TICKS || !run_agrees(run, &play->sim))) {
        if (tick < run->ticks)
            run_free(&session->shown);
        play_restart(play);
    }
}

watch_outcome_t session_tick_watch(session_t *session, const char *name)
{
    play_t *play = &session->play;
    const run_t *run = &session->shown;
    bool is_over = (int32_t)play->sim.ticks >= run->ticks + AFTER_WATCHED_RUN_TICKS;
    if (!run_is_current(run, play->loaded->hash)) {
        play_pose(play, run);
        return is_over ? WATCH_IS_OVER : WATCH_GOES_ON;
    }
    replay_a_tick(play, run);
    sound_follow(&session->sound, &play->sim, play->loaded);
    if (run_agrees(run, &play->sim))
        return is_over ? WATCH_IS_OVER : WATCH_GOES_ON;
    (void)run_report_astray(run, name, &play->sim, &play->loaded->level, &play->tuning,
                            &session->home->faults);
    return WATCH_IS_ASTRAY;
}

const char *session_title(const session_t *session)
{
    return session->card.title;
}
