#include "game/screens.h"
#include "game/tuning_layers.h"

#include <stdlib.h>
#include <string.h>

#define TITLE_MUSIC "title"

enum {
    RECORDING_TICKS = 60 * 60 * TICKS_PER_SECOND, /* its memory is touched only as it fills */
    RUMBLE_FADE = 24,                             /* a tick */
};

/* handhold.h stands alone, so it says these again. */
_Static_assert(HANDHOLD_TICKS_PER_SECOND == TICKS_PER_SECOND, "ports are told the game's rate");
_Static_assert(HANDHOLD_MIN_SIDE >= CANVAS_MIN_SIDE && HANDHOLD_MAX_SIDE <= CANVAS_MAX_SIDE,
               "ports are offered only sizes that the renderer draws");

static bool size_is_allowed(const picture_format_t *format)
{
    return int_min(format->width, format->height) >= HANDHOLD_MIN_SIDE &&
           int_max(format->width, format->height) <= HANDHOLD_MAX_SIDE;
}

static pixel_t *allocate_pixels(const picture_format_t *format)
{
    return calloc((size_t)format->width * (size_t)format->height, sizeof(pixel_t));
}

static bool open_first_level(handhold_t *game, report_t *report)
{
    const handhold_options_t *options = &game->options;
    listing_t listing;
    if (options->replay && !run_load(&game->shown, options->replay, report))
        return false;
    if (options->replay && !options->level
            ? !catalogue_find_for_run(&listing, &game->places, game->shown.level, options->replay,
                                      report)
            : !catalogue_find(&listing, &game->places,
                              options->level ? options->level : FIRST_LEVEL, report))
        return false;
    purpose_t purpose = options->level ? PURPOSE_PLAY : PURPOSE_TITLE;
    game_open_level(game, &listing, options->replay ? PURPOSE_WATCH : purpose);
    return true;
}

/* A fault in what the command line names stops the game. One in any other INI file is shown on
 * the screen: on a handheld there is no other way to read it. */
static bool set_up(handhold_t *game, report_t *report)
{
    const handhold_options_t *options = &game->options;
    game->format = picture_format(options);
    if (!size_is_allowed(&game->format))
        return report_error(report, "handhold", 0, "the picture must be %d to %d pixels each way",
                            HANDHOLD_MIN_SIDE, HANDHOLD_MAX_SIDE);
    game->spare_pixels = allocate_pixels(&game->format);
    game->saver = saver_create();
    if (!game->spare_pixels || !game->saver)
        return report_error(report, "handhold", 0, "there is not enough memory");
    tuning_request_t request = {options->tuning, options->sets, options->set_count};
    if (!places_find_data(&game->places, options->data, report) ||
        !places_find_home(&game->places, options->home, report) ||
        !tuning_read_request(&game->tuning, &request, report) ||
        !run_create(&game->recording, RECORDING_TICKS, report))
        return false;

    report_t shown = {0};
    (void)game_read_tuning(game, &game->tuning, &shown);
    game_load_files(game, &shown);
    (void)sound_load(&game->sound, &game->places, &shown);
    if (notice_check(&game->notice, &shown) && options->warning)
        notice_error(&game->notice, options->warning);
    sound_set_volumes(&game->sound, &game->settings);
    font_init(&game->font);
    if (game->places.levels[0])
        (void)folder_make(game->places.levels, &(report_t){.quiet = true});
    return open_first_level(game, report);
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
        game->options.record = NULL;
        (void)handhold_destroy(game);
    }
    (void)snprintf(error, HANDHOLD_ERROR_SIZE, "%s", report.first_error);
    return NULL;
}

bool handhold_destroy(handhold_t *game)
{
    report_t report = {0};
    bool saved = !game->options.record || !game->recording.level[0] ||
                 run_save(&game->recording, game->options.record, &report);
    if (game_is_under(game, &play_screen))
        game_save_bookmark(game);
    game_close_level(game);
    saved &= !game->saver || saver_destroy(game->saver);
    run_free(&game->recording);
    run_free(&game->ghost);
    run_free(&game->shown);
    records_free(&game->records);
    buffer_free(&game->levels);
    buffer_free(&game->presets);
    free(game->debug);
    free(game->spare_pixels);
    free(game);
    return saved;
}

static uint32_t now(const handhold_t *game)
{
    return game->options.microseconds ? (uint32_t)game->options.microseconds() : 0;
}

static const screen_t *top_screen(const handhold_t *game)
{
    return game->stack[game->depth - 1].screen;
}

static void tick_sound(handhold_t *game)
{
    report_t report = {0};
    if (top_screen(game) != &play_screen && top_screen(game) != &watch_screen)
        sound_rest(&game->sound);
    bool has_theme = game_is_under(game, &title_screen) || top_screen(game) == &ending_screen;
    if (game->play.course)
        sound_play_music(&game->sound, has_theme ? TITLE_MUSIC : sound_music_of(&game->play),
                         game->play.course, &game->places, &report);
    game->status.changed |= !notice_check(&game->notice, &report);
}

/* A climb is saved every second, so on a full card the message would else never go. */
static void tell_of_failed_saves(handhold_t *game)
{
    char error[REPORT_MAX_LENGTH];
    if (game->save_error_wait_ticks > 0) {
        game->save_error_wait_ticks--;
    } else if (saver_take_error(game->saver, error)) {
        notice_failed_save(&game->notice, error);
        game->save_error_wait_ticks = GAME_SAVE_ERROR_TICKS;
        game->status.changed = true;
    }
}

void handhold_tick(handhold_t *game, const handhold_input_t *input)
{
    if (game->status.quit)
        return;
    uint32_t start = now(game);
    const char *const *labels = game->controls.pad.labels;
    game->skipped_a_picture |= game->status.changed;
    controls_update(&game->controls, input);
    game->status.changed |= game->controls.repeated || labels != input->labels;
    game->status.changed |= notice_tick(&game->notice);
    game->status.rumble = (uint8_t)int_max(game->status.rumble - RUMBLE_FADE, 0);

    if (game_is_under(game, &title_screen))
        screen_tick_backdrop(game);
    int32_t *ticks_on_top = &game->stack[game->depth - 1].ticks;
    *ticks_on_top += *ticks_on_top < INT32_MAX;
    top_screen(game)->tick(game);
    game_tick_loading(game);
    if (game->play.course)
        game_tick_reloading(game);
    tick_sound(game);
    tell_of_failed_saves(game);
    game->meter.spent += now(game) - start;
}

static void draw_level(handhold_t *game, const canvas_t *canvas)
{
    stage_view_t view = {.cut = game->cut,
                         .brightness = game->settings.brightness * FIX_ONE / PERCENT};
    debug_t *debug = game_is_under(game, &play_screen) ? game->debug : NULL;
    if (debug) {
        debug_outline(debug, &game->play);
        view.lines = debug->lines;
        view.line_count = debug->line_count;
        view.viewpoint = debug->frozen ? &debug->eye : NULL;
    }
    viewpoint_t flight;
    if (top_screen(game) == &ending_screen) {
        flight = screen_ending_view(game);
        view.viewpoint = &flight;
    }
    stage_draw(game->play.stage, &game->play.sim, &view, canvas);
    game->cut = false;
}

static void widen(const canvas_t *canvas, const handhold_frame_t *frame)
{
    for (int y = 0; y < canvas->height; y++) {
        const pixel_t *from = canvas_row(canvas, y);
        uint32_t *to = (uint32_t *)frame->pixels + y * (frame->pitch / (ptrdiff_t)sizeof *to);
        for (int x = 0; x < canvas->width; x++)
            to[x] = pixel_to_rgb(from[x]);
    }
}

/* Only frames of play count: a menu draws now and then, and a load shares the processor. */
static void govern_resolution(handhold_t *game)
{
    bool is_moving = top_screen(game) == &play_screen || top_screen(game) == &title_screen;
    if (is_moving && game->options.microseconds && game->play.course && !game->loader.busy &&
        !game->debug && !game->options.size_is_fixed &&
        game->settings.resolution == RESOLUTION_AUTOMATIC &&
        governor_note_frame(&game->governor, game->meter.spent, game->skipped_a_picture))
        game_save_resolution(game);
    game->skipped_a_picture = false;
}

void handhold_draw(handhold_t *game, const handhold_frame_t *frame)
{
    uint32_t start = now(game);
    canvas_t canvas = {game->spare_pixels, game->format.width, game->format.height,
                       game->format.width};
    if (frame->format == HANDHOLD_RGB565) {
        canvas.pixels = frame->pixels;
        canvas.pitch = frame->pitch / (ptrdiff_t)sizeof(pixel_t);
    }
    pen_t pen = pen_on(&canvas, &game->font);
    if (game->play.course)
        draw_level(game, &canvas);
    else
        pen_fill(&pen, (rect_t){0, 0, pen.width + 1, pen.height + 1}, COLOUR_INK);
    top_screen(game)->draw(game, &pen);
    if (game->settings.frame_time || game->debug)
        frame_meter_draw(&game->meter, &pen);
    notice_draw(&game->notice, &pen);
    if (frame->format == HANDHOLD_XRGB8888)
        widen(&canvas, frame);
    game->status.changed = false;
    game->meter.spent += now(game) - start;
    govern_resolution(game);
    frame_meter_end_frame(&game->meter);
}

void handhold_mix(handhold_t *game, int16_t *samples, int count)
{
    uint32_t start = now(game);
    synth_mix(&game->sound.synth, samples, count);
    game->meter.spent += now(game) - start;
}

bool handhold_resize(handhold_t *game, int width, int height)
{
    picture_format_t format = {width, height, game->format.threads};
    pixel_t *pixels = size_is_allowed(&format) ? allocate_pixels(&format) : NULL;
    if (!pixels || (game->play.course && !game_rebuild_stage(game, &format))) {
        free(pixels);
        return false;
    }
    free(game->spare_pixels);
    game->spare_pixels = pixels;
    game->format = format;
    game->status.changed = true;
    if (game->loader.busy) {
        load_request_t request = game->loader.request;
        request.format = format;
        loader_start(&game->loader, &request);
    }
    return true;
}

void handhold_pause(handhold_t *game)
{
    if (top_screen(game) != &play_screen)
        return;
    game_save_bookmark(game);
    game_push(game, &pause_screen);
}

handhold_status_t handhold_status(const handhold_t *game)
{
    handhold_status_t status = game->status;
    status.loading = top_screen(game) == &loading_screen && !status.quit;
    status.playing = top_screen(game) == &play_screen;
    status.resolution = game->settings.resolution == RESOLUTION_AUTOMATIC
                            ? game->governor.resolution
                            : (handhold_resolution_t)game->settings.resolution;
    return status;
}
