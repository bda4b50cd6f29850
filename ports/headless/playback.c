#include "headless/playback.h"

#include "base/checksum.h"
#include "common/png.h"
#include "headless/csv.h"
#include "headless/wav.h"

#include <inttypes.h>

typedef struct {
    int32_t tick;
    int32_t last_drawn;
    int next_shot;
    uint32_t frames, sound; /* the hashes of each so far */
} progress_t;

static void draw(job_t *job, const progress_t *progress)
{
    const request_t *request = job->request;
    play_t *play = &job->play;
    bool cut = progress->last_drawn < 0 || progress->last_drawn != progress->tick - 1;
    if (job->renderer) {
        scene_t scene = {.viewpoint = request->view, .cut = cut};
        scene.viewpoint.yaw += request->spin * (angle_t)int_max(progress->tick - 1, 0);
        renderer_draw(job->renderer, &scene, &job->canvas);
        return;
    }
    stage_draw(play->stage, &play->sim, &(stage_view_t){.cut = cut}, &job->canvas);
    pen_t pen = pen_on(&job->canvas, &job->font);
    hud_view_t view = {.level = &play->loaded->level,
                       .sim = &play->sim,
                       .settings = &job->settings,
                       .device = &(handhold_input_t){0},
                       .gauge = job->card.continuous};
    if (!request->no_hud)
        hud_draw(&play->hud, &view, &pen);
}

static uint32_t hash_canvas(uint32_t hash, const canvas_t *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            hash = hash_word(hash, canvas_row(canvas, y)[x]);
    return hash;
}

static bool shot_is_due(const request_t *request, const progress_t *progress)
{
    return progress->next_shot < request->shot_count &&
           request->shots[progress->next_shot].tick == progress->tick;
}

static void show(job_t *job, progress_t *progress)
{
    const request_t *request = job->request;
    if (!shot_is_due(request, progress) && !(request->draw && progress->tick > 0))
        return;
    draw(job, progress);
    progress->last_drawn = progress->tick;
    if (request->frame_hash)
        progress->frames = hash_canvas(progress->frames, &job->canvas);
    for (; shot_is_due(request, progress); progress->next_shot++)
        (void)png_save(&job->canvas, request->shots[progress->next_shot].path, &job->report);
}

static void mix(job_t *job, progress_t *progress)
{
    int16_t samples[SAMPLES_PER_TICK];
    const loaded_level_t *loaded = job->play.loaded;
    sound_play_music(job->sound, sound_music_of(&job->play.sim, &loaded->level), &loaded->songs,
                     &job->report);
    sound_follow(job->sound, &job->play.sim, loaded);
    synth_mix(&job->sound->synth, samples, SAMPLES_PER_TICK);
    if (job->wav)
        wav_write_samples(job->wav, samples, SAMPLES_PER_TICK);
    for (int i = 0; job->request->sound_hash && i < SAMPLES_PER_TICK; i++)
        progress->sound = hash_word(progress->sound, (uint16_t)samples[i]);
}

static void step(job_t *job, progress_t *progress)
{
    int32_t tick = progress->tick;
    play_t *play = &job->play;
    input_t input =
        tick <= job->replay.ticks ? run_input(&job->replay, tick - 1) : script_next(&job->script);
    if (job->follows_poses)
        play_pose(play, &job->replay);
    else
        play_tick(play, &input);
    if (job->trace)
        csv_write_row(job->trace, &play->sim);
    if (job->sound)
        mix(job, progress);
}

void playback_run(job_t *job, FILE *summary)
{
    const request_t *request = job->request;
    play_t *play = &job->play;
    progress_t progress = {.last_drawn = -1, .frames = HASH_START, .sound = HASH_START};
    play_restart(play);
    if (job->trace)
        csv_write_header(job->trace);
    if (job->wav)
        wav_write_header(job->wav, (uint32_t)job->ticks * SAMPLES_PER_TICK);
    show(job, &progress);

    bool agrees = true;
    while (progress.tick < job->ticks && !(job->trace && ferror(job->trace))) {
        progress.tick++;
        if (!request->has_view)
            step(job, &progress);
        if (agrees && !job->follows_poses && !run_agrees(&job->replay, &play->sim))
            agrees = run_report_astray(&job->replay, request->shared.game.replay, &play->sim,
                                       &play->loaded->level, &play->tuning, &job->report);
        show(job, &progress);
    }
    if (play->recording)
        (void)run_save(play->recording, request->shared.game.record, &job->report);

    csv_write_summary(summary, &play->sim, progress.tick);
    if (request->frame_hash)
        (void)fprintf(summary, " frames=%08" PRIx32, progress.frames);
    if (request->sound_hash)
        (void)fprintf(summary, " sound=%08" PRIx32, progress.sound);
    (void)fputc('\n', summary);
}
