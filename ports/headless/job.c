#include "headless/job.h"

#include "base/name.h"
#include "content/tuning_layers.h"
#include "headless/wav.h"
#include "play/missing.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool job_begin(job_t *job, const request_t *request)
{
    const handhold_options_t *options = &request->shared.game;
    report_t *report = &job->report;
    job->request = request;
    job->settings = settings_default();
    if (!places_find_data(&job->places, options->data, report) ||
        (options->home && !places_find_home(&job->places, options->home, report)))
        return false;
    if (options->replay ? !run_load(&job->replay, options->replay, report)
                        : !tuning_read_shipped(&job->play.tuning, &job->places, report))
        return false;
    if (options->replay)
        job->play.tuning = job->replay.tuning;
    listing_t listing;
    if (!options->replay && options->level &&
        catalogue_find(&listing, &job->places, options->level, &(report_t){.quiet = true}) &&
        !tuning_read_level(&job->play.tuning, &listing, report))
        return false;
    tuning_request_t changes = {options->tuning, options->sets, options->set_count};
    return tuning_read_request(&job->play.tuning, &changes, report);
}

static bool wants_pictures(const request_t *request)
{
    return request->draw || request->shot_count > 0;
}

static bool load_level(job_t *job)
{
    const handhold_options_t *options = &job->request->shared.game;
    listing_t listing;
    if (options->level ? !catalogue_find(&listing, &job->places, options->level, &job->report)
                       : !catalogue_find_for_run(&listing, &job->places, job->replay.level,
                                                 options->replay, &job->report))
        return false;
    compile_options_t compiling = {.fast = !wants_pictures(job->request)};
    if (!card_load(&job->card, &listing, &job->places, &job->report))
        return false;
    job->play.loaded = loaded_level_open(&listing, &job->places, &compiling, &job->report);
    if (job->play.loaded)
        missing_report(&job->play.loaded->level, listing.path, &job->places, &job->report);
    return job->play.loaded && job->report.errors == 0;
}

static bool open_picture(job_t *job)
{
    const handhold_options_t *options = &job->request->shared.game;
    picture_format_t format = {options->width ? options->width : HANDHOLD_DEFAULT_WIDTH,
                               options->height ? options->height : HANDHOLD_DEFAULT_HEIGHT,
                               int_max(options->threads, 1)};
    const loaded_level_t *loaded = job->play.loaded;
    job->canvas = (canvas_t){calloc((size_t)format.width * (size_t)format.height, sizeof(pixel_t)),
                             format.width, format.height, format.width};
    if (!job->canvas.pixels)
        return report_error(&job->report, "--size", 0, "there is not enough memory for it");
    font_init(&job->font);
    if (job->request->has_view) {
        const char *folders[] = {loaded->folder, job->places.data, NULL};
        render_options_t drawing = {.width = format.width,
                                    .height = format.height,
                                    .threads = format.threads,
                                    .folders = folders};
        job->renderer = renderer_create(&loaded->level, &drawing, &job->report);
    } else {
        job->play.stage = play_create_stage(loaded, &job->places, &format, &job->report);
    }
    return job->renderer || job->play.stage;
}

static bool open_sound(job_t *job)
{
    job->sound = malloc(sizeof *job->sound);
    if (!job->sound)
        return report_error(&job->report, "sound", 0, "there is not enough memory for it");
    bool loaded = sound_load(job->sound, &job->places, &job->report);
    loaded_level_read_songs(job->play.loaded, &job->places, &job->report);
    sound_set_volumes(job->sound, &job->settings);
    return loaded;
}

static bool open_output(FILE **stream, const char *path, report_t *report)
{
    if (path)
        *stream = strcmp(path, "-") == 0 ? stdout : fopen(path, "wb");
    return !path || *stream || report_error(report, path, 0, "cannot write: %s", strerror(errno));
}

static int32_t count_ticks(const job_t *job)
{
    const request_t *request = job->request;
    if (request->shared.ticks != NO_TICK_LIMIT)
        return request->shared.ticks;
    if (request->script || request->shared.game.replay)
        return request->script ? job->script.ticks : job->replay.ticks;
    return request->shot_count > 0 ? request->shots[request->shot_count - 1].tick : 0;
}

static bool inputs_still_agree(const job_t *job)
{
    const play_t *play = &job->play;
    sim_t sim;
    sim_start(&sim, &play->loaded->level, &play->tuning);
    for (int32_t i = 0; i < job->replay.ticks && run_agrees(&job->replay, &sim); i++) {
        const input_t input = run_input(&job->replay, i);
        sim_tick(&sim, &play->loaded->level, &play->tuning, &input);
    }
    return run_agrees(&job->replay, &sim);
}

/* Inputs of other physics cannot be judged. Those of a level that has changed can, and if they no
 * longer give the run, that is a failure. */
static bool choose_playback(job_t *job)
{
    const handhold_options_t *options = &job->request->shared.game;
    const run_t *run = &job->replay;
    const loaded_level_t *loaded = job->play.loaded;
    char stems[2][FILE_MAX_PATH];
    path_stem(stems[0], run->level);
    path_stem(stems[1], loaded->listing.name);
    if (!options->replay || (run->level_hash != loaded->hash && !name_is_same(stems[0], stems[1])))
        return true;
    if (run->physics_version != PHYSICS_VERSION) {
        job->follows_poses = true;
        report_warning(&job->report, options->replay, 0,
                       "it was recorded with version %u of the physics, and this is version %d, so "
                       "it is played by its poses and its time is not checked",
                       (unsigned)run->physics_version, PHYSICS_VERSION);
    } else if (run->level_hash != loaded->hash && job->ticks >= run->ticks &&
               !inputs_still_agree(job)) {
        job->follows_poses = true;
        report_error(&job->report, options->replay, 0,
                     "it does not play back as recorded: the level or its materials are not those "
                     "that it was recorded with, so it is played by its poses");
    }
    return !job->follows_poses || !options->record ||
           report_error(&job->report, options->record, 0, "a run's poses cannot be recorded again");
}

bool job_open(job_t *job)
{
    const request_t *request = job->request;
    report_t *report = &job->report;
    if (request->script && !script_load(&job->script, request->script, report))
        return false;
    job->ticks = count_ticks(job);
    for (const shot_t *shot = request->shots; shot < request->shots + request->shot_count; shot++)
        if (shot->tick > job->ticks)
            report_warning(report, shot->path, 0, "not taken: play ends at tick %d; use --ticks",
                           (int)job->ticks);
    if (request->wav && job->ticks > WAV_MAX_SAMPLES / SAMPLES_PER_TICK)
        return report_error(report, request->wav, 0, "that much sound is too long for a WAV file");
    if (request->shared.game.record) {
        job->play.recording = &job->recording;
        if (!run_create(&job->recording, job->ticks, report))
            return false;
    }
    bool wants_sound = request->wav || request->sound_hash || (request->draw && !request->has_view);
    return load_level(job) && choose_playback(job) &&
           (!wants_pictures(request) || open_picture(job)) && (!wants_sound || open_sound(job)) &&
           open_output(&job->trace, request->trace, report) &&
           open_output(&job->wav, request->wav, report);
}

static void close_output(FILE *stream, const char *path, report_t *report)
{
    if (!stream)
        return;
    bool failed = ferror(stream);
    if ((stream == stdout ? fflush(stream) : fclose(stream)) != 0 || failed)
        report_error(report, path, 0, "cannot write: %s", strerror(errno));
}

bool job_close(job_t *job)
{
    if (job->trace != stdout)
        close_output(job->trace, job->request->trace, &job->report);
    close_output(job->wav, job->request->wav, &job->report);
    close_output(stdout, "standard output", &job->report);
    free(job->sound);
    free(job->canvas.pixels);
    if (job->renderer)
        renderer_destroy(job->renderer);
    if (job->play.stage)
        stage_destroy(job->play.stage);
    loaded_level_free(job->play.loaded);
    run_free(&job->recording);
    run_free(&job->replay);
    script_free(&job->script);
    return job->report.errors == 0;
}
