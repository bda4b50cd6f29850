#include "play/play.h"

#include "sim/ghost.h"

stage_t *play_create_stage(const loaded_level_t *loaded, const places_t *places,
                           const picture_format_t *format, report_t *report)
{
    const char *folders[] = {loaded->folder, places->data, NULL};
    render_options_t options = {.width = format->width,
                                .height = format->height,
                                .threads = format->threads,
                                .folders = folders};
    return stage_create(&loaded->level, &options, report);
}

void play_restart(play_t *play)
{
    const level_t *level = &play->loaded->level;
    sim_start(&play->sim, level, &play->tuning);
    play_jump_cut(play);
    if (play->recording)
        run_begin(play->recording, play->loaded->listing.name, level, &play->tuning);
    play->recording_is_whole = play->recording != NULL;
}

static void follow_sim(play_t *play)
{
    if (play->stage) {
        stage_tick(play->stage, &play->sim, &play->tuning, play->ghost);
        hud_tick(&play->hud, &play->sim);
    }
}

void play_tick(play_t *play, const input_t *input)
{
    if (play->probes)
        sim_tick_logged(&play->sim, &play->loaded->level, &play->tuning, input, play->probes);
    else
        sim_tick(&play->sim, &play->loaded->level, &play->tuning, input);
    if (play->recording_is_whole)
        play->recording_is_whole =
            run_add(play->recording, input, &play->sim, &play->loaded->level);
    follow_sim(play);
}

void play_pose(play_t *play, const run_t *run)
{
    ghost_lead(&play->sim, run, &play->loaded->level, &play->tuning);
    play->recording_is_whole = false;
    follow_sim(play);
}

void play_jump_cut(play_t *play)
{
    play->hud = (hud_t){0};
    play->recording_is_whole = false;
    if (play->stage)
        stage_reset(play->stage, &play->sim, &play->tuning);
}
