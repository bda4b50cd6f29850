/* handhold.h, as calls to the game's four owners. */
#include "content/input_files.h"
#include "game/owners.h"
#include "play/save_state.h"
#include "save/diary.h"
#include "screens/steps.h"

#include <stdlib.h>

/* handhold.h shows a port none of the game's insides, so it says these again. */
_Static_assert(HANDHOLD_TICKS_PER_SECOND == TICKS_PER_SECOND, "ports are told the game's rate");
_Static_assert(HANDHOLD_SAMPLES_PER_SECOND == AUDIO_RATE, "ports are told the synthesizer's rate");
_Static_assert(HANDHOLD_SNAPSHOT_BYTES == SNAPSHOT_BYTES, "ports are told a save state's size");
_Static_assert(HANDHOLD_RESOLUTION_FULL + 1 == RESOLUTION_AUTOMATIC, "the option lists them all");
_Static_assert(HANDHOLD_MIN_SIDE >= CANVAS_MIN_SIDE && HANDHOLD_MAX_SIDE <= CANVAS_MAX_SIDE,
               "ports are offered only sizes that the renderer draws");

static bool size_is_allowed(const picture_format_t *format)
{
    return int_min(format->width, format->height) >= HANDHOLD_MIN_SIDE &&
           int_max(format->width, format->height) <= HANDHOLD_MAX_SIDE;
}

/* With no clock, `daily` is the next day that has not been played. */
static bool find_level(listing_t *listing, const home_t *home, const char *level, report_t *report)
{
    seed_t seed;
    if (!seed_parse(&seed, level, DAY_OF_RELEASE, &(report_t){.quiet = true}))
        return catalogue_find(listing, &home->places, level, report);
    (void)seed_parse(&seed, level, diary_day_on_offer(&home->records, seed.kind), report);
    *listing = listing_of_seed(&seed, &home->places);
    return true;
}

static bool open_first_level(screens_t *screens, const handhold_options_t *options,
                             report_t *report)
{
    const places_t *places = &screens->home->places;
    run_t *shown = &screens->session->shown;
    listing_t listing;
    if (options->replay && !run_load(shown, options->replay, report))
        return false;
    if (options->replay && !options->level
            ? !catalogue_find_for_run(&listing, places, shown->level, options->replay, report)
            : !find_level(&listing, screens->home, options->level ? options->level : FIRST_LEVEL,
                          report))
        return false;
    session_mode_t mode = options->level ? MODE_ATTEMPT : MODE_TITLE;
    screens_go_to_level(screens, &listing, options->replay ? MODE_WATCH : mode);
    if (screens_tell_faults(screens) && options->warning)
        notice_error(&screens->notice, options->warning);
    return true;
}

static bool set_up(handhold_t *game, report_t *report)
{
    const handhold_options_t *options = &game->options;
    picture_format_t format = {options->width ? options->width : HANDHOLD_DEFAULT_WIDTH,
                               options->height ? options->height : HANDHOLD_DEFAULT_HEIGHT,
                               int_max(options->threads, 1)};
    tuning_request_t request = {options->tuning, options->sets, options->set_count};
    if (!size_is_allowed(&format))
        return report_error(report, "handhold", 0, "the picture must be %d to %d pixels each way",
                            HANDHOLD_MIN_SIDE, HANDHOLD_MAX_SIDE);
    if (!home_open(&game->home, options->data, options->home, &request, report) ||
        !session_open(&game->session, &game->home, &format, report))
        return false;
    if (!game_display_open(&game->display, &game->home, &format))
        return report_error(report, "handhold", 0, "there is not enough memory");
    game->screens = (screens_t){.home = &game->home,
                                .session = &game->session,
                                .replay = options->replay,
                                .quits_if_unheard = options->quits_if_unheard};
    return open_first_level(&game->screens, options, report);
}

handhold_t *handhold_create(const handhold_options_t *options, char error[HANDHOLD_ERROR_SIZE])
{
    report_t report = {0};
    handhold_t *game = calloc(1, sizeof *game);
    if (!game) {
        report_error(&report, "handhold", 0, "there is not enough memory");
    } else {
        game->options = *options;
        if (set_up(game, &report))
            return game;
        (void)handhold_destroy(game);
    }
    (void)snprintf(error, HANDHOLD_ERROR_SIZE, "%s", report.first_error);
    return NULL;
}

bool handhold_destroy(handhold_t *game)
{
    const run_t *recording = &game->session.runs.recording;
    bool saved = !game->options.record || !recording->level[0] ||
                 run_save(recording, game->options.record, &(report_t){0});
    screens_close_all(&game->screens);
    session_close(&game->session);
    saved &= home_close(&game->home);
    game_display_close(&game->display);
    free(game);
    return saved;
}

static uint32_t now(const handhold_options_t *options)
{
    return options->microseconds ? (uint32_t)options->microseconds() : 0;
}

void handhold_tick(handhold_t *game, const handhold_input_t *input)
{
    if (game->screens.quit)
        return;
    uint32_t start = now(&game->options);
    game->display.cost.was_late |= game->screens.changed;
    screens_tick(&game->screens, input);
    game->display.meter.spent += now(&game->options) - start;
}

/* Only frames of play count: a menu draws now and then, and a load shares the processor. */
static bool is_governed(const screens_t *screens, const handhold_options_t *options)
{
    const screen_t *top = screens_top(screens);
    return (top == &play_screen || top == &title_screen) && options->microseconds &&
           !options->size_is_fixed && !screens->session->loader.busy && !screens->session->debug &&
           screens->home->settings.resolution == RESOLUTION_AUTOMATIC;
}

void handhold_draw(handhold_t *game, const handhold_frame_t *frame)
{
    game_display_t *display = &game->display;
    uint32_t start = now(&game->options);
    game_display_draw(display, &game->screens, frame);
    game->screens.changed = false;
    frame_cost_t *cost = &display->cost;
    cost->drawing_us = now(&game->options) - start;
    cost->other_us = display->meter.spent;
    cost->pixels = game->session.format.width * game->session.format.height;
    display->meter.spent += cost->drawing_us + cost->showing_us;
    if (is_governed(&game->screens, &game->options) &&
        governor_note_frame(&display->governor, cost))
        governor_save(&display->governor, &game->home);
    cost->was_late = false;
    frame_meter_end_frame(&display->meter);
}

void handhold_note_showing(handhold_t *game, uint32_t microseconds, int finer_pixels)
{
    game->display.cost.showing_us = microseconds;
    game->display.cost.finer_pixels = finer_pixels;
}

void handhold_mix(handhold_t *game, int16_t *samples, int count)
{
    uint32_t start = now(&game->options);
    synth_mix(&game->session.sound.synth, samples, count);
    game->display.meter.spent += now(&game->options) - start;
}

bool handhold_resize(handhold_t *game, int width, int height)
{
    picture_format_t format = {width, height, game->session.format.threads};
    if (!size_is_allowed(&format) || !game_display_resize(&game->display, &game->session, &format))
        return false;
    game->screens.changed = true;
    return true;
}

void handhold_pause(handhold_t *game)
{
    screens_pause(&game->screens);
}

handhold_status_t handhold_status(const handhold_t *game)
{
    const screens_t *screens = &game->screens;
    int32_t resolution = game->home.settings.resolution;
    return (handhold_status_t){
        .quit = screens->quit,
        .failed = screens->failed,
        .loading = screens_top(screens) == &loading_screen && !screens->quit,
        .playing = screens_top(screens) == &play_screen,
        .changed = screens->changed,
        .rumble = game->session.rumble,
        .resolution = resolution == RESOLUTION_AUTOMATIC ? game->display.governor.resolution
                                                         : (handhold_resolution_t)resolution,
    };
}

const char *handhold_level(const handhold_t *game)
{
    const session_t *session = &game->session;
    return session->play.loaded && session->mode != MODE_TITLE ? session->play.loaded->listing.name
                                                               : "";
}

bool handhold_snapshot(const handhold_t *game, uint8_t bytes[HANDHOLD_SNAPSHOT_BYTES])
{
    const controls_t *controls = &game->screens.controls;
    snapshot_t snapshot = {
        .flags = (game->screens.depth > 1 ? SNAPSHOT_PAUSED : 0U) |
                 (controls->aim_latched ? SNAPSHOT_AIM_LATCHED : 0U) |
                 (controls->looks_paired ? SNAPSHOT_LOOKS_PAIRED : 0U),
        .counts = {.held = game->screens.depth > 1 ? controls->held : controls->acting,
                   .spent = controls->spent,
                   .unread = controls->unread},
    };
    save_state_take(&game->session, &snapshot);
    return snapshot_write(&snapshot, bytes);
}

static bool restore(screens_t *screens, const snapshot_t *snapshot, const char *first_level,
                    report_t *report)
{
    if (!(snapshot->flags & SNAPSHOT_IN_PLAY)) {
        if (screens->session->mode == MODE_ATTEMPT)
            screens_go_to_title(screens);
        return true;
    }
    if (!save_state_restore(screens->session, snapshot, first_level, report))
        return false;
    screens_follow_session(screens);
    if (snapshot->flags & SNAPSHOT_PAUSED)
        screens_push(screens, &pause_screen);
    controls_t *controls = &screens->controls;
    controls->held = controls->acting = snapshot->counts.held;
    controls->spent = snapshot->counts.spent;
    controls->unread = snapshot->counts.unread;
    controls->aim_latched = snapshot->flags & SNAPSHOT_AIM_LATCHED;
    controls->looks_paired = snapshot->flags & SNAPSHOT_LOOKS_PAIRED;
    return true;
}

bool handhold_restore(handhold_t *game, const uint8_t *bytes, size_t size,
                      char error[HANDHOLD_ERROR_SIZE])
{
    report_t report = {.quiet = true};
    snapshot_t snapshot;
    bool restored = snapshot_open(&snapshot, bytes, size, &report) &&
                    restore(&game->screens, &snapshot, game->options.level, &report);
    (void)snprintf(error, HANDHOLD_ERROR_SIZE, "%s", restored ? "" : report.first_error);
    return restored;
}
