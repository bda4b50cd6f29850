#include "headless/job.h"

#include "game/tuning_layers.h"
#include "headless/wav.h"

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
    tuning_request_t changes = {options->tuning, options->sets, options->set_count};
    return tuning_read_request(&job->play.tuning, &changes, report);
}

static bool wants_pictures(const request_t *request)
{
    return request->draw || request->shot_count > 0;
}

static bool load_course(job_t *job)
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
    job->play.course = course_load(&listing, &job->places, &compiling, &job->report);
    return job->play.course && job->report.errors == 0;
}

static bool open_picture(job_t *job)
{
    const handhold_options_t *options = &job->request->shared.game;
    picture_format_t format = picture_format(options);
    const course_t *course = job->play.course;
    job->canvas = (canvas_t){calloc((size_t)format.width * (size_t)format.height, sizeof(pixel_t)),
                             format.width, format.height, format.width};
    if (!job->canvas.pixels)
        return report_error(&job->report, "--size", 0, "there is not enough memory for it");
    font_init(&job->font);
    if (job->request->has_view) {
        const char *folders[] = {course->folder, job->places.data, NULL};
        render_options_t drawing = {.width = format.width,
                                    .height = format.height,
                                    .threads = format.threads,
                                    .folders = folders};
        job->renderer = renderer_create(&course->level, &drawing, &job->report);
    } else {
        job->play.stage = play_create_stage(course, &job->places, &format, &job->report);
    }
    return job->renderer || job->play.stage;
}

static bool open_sound(job_t *job)
{
    job->sound = malloc(sizeof *job->sound);
    if (!job->sound)
        return report_error(&job->report, "sound", 0, "there is not enough memory for it");
    bool loaded = sound_load(job->sound, &job->places, &job->report);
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
    return load_course(job) && (!wants_pictures(request) || open_picture(job)) &&
           (!wants_sound || open_sound(job)) && open_output(&job->trace, request->trace, report) &&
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
    course_free(job->play.course);
    run_free(&job->recording);
    run_free(&job->replay);
    script_free(&job->script);
    return job->report.errors == 0;
}
