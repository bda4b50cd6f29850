/* Live reload. Whatever cannot be read is shown on the screen, and the last good one stays. */
#include "game/screens.h"

#include <string.h>

static watched_t watched(const handhold_t *game)
{
    return (watched_t){game->play.course, &game->places, game->options.tuning};
}

void game_watch_files(handhold_t *game, watch_kind_t kind)
{
    watched_t files = watched(game);
    watch_mark(&game->watch, &files, kind);
}

static void compile_again(handhold_t *game, bool fast)
{
    game->purpose = PURPOSE_RELOAD;
    loader_start(&game->loader,
                 &(load_request_t){game->play.course->listing, &game->places, game->format, fast});
}

/* A run that is being shown cannot go on in a changed world, so it starts again. */
static void adapt_to_new_world(handhold_t *game)
{
    if (game_is_under(game, &play_screen)) {
        attempt_carry_on(game);
    } else {
        play_restart(&game->play);
        game->cut = true;
    }
}

static void use_stage(handhold_t *game, stage_t *stage)
{
    stage_destroy(game->play.stage);
    game->play.stage = stage;
    game->cut = game->status.changed = true;
}

/* The map is compiled twice: at once with no light, so that the change can be tried, then lit. */
void game_swap_course(handhold_t *game, const load_result_t *loaded)
{
    play_t *play = &game->play;
    bool was_unlit = play->course->unlit;
    if (notice_check(&game->notice, &loaded->report) && !was_unlit)
        notice_tell(&game->notice, "Reloaded %s", play->course->listing.name);
    if (!loaded->course)
        return;
    course_t *old = play->course;
    bool plays_alike = old->hash == loaded->course->hash &&
                       old->level.textures.count == loaded->course->level.textures.count;
    use_stage(game, loaded->stage);
    play->course = loaded->course;
    course_free(old);
    if (plays_alike)
        stage_reset(play->stage, &play->sim, &play->tuning);
    else
        adapt_to_new_world(game);
    game_watch_files(game, WATCH_PICTURES);
    if (play->course->unlit)
        compile_again(game, false);
}

bool game_rebuild_stage(handhold_t *game, const picture_format_t *format)
{
    report_t report = {0};
    stage_t *stage = play_create_stage(game->play.course, &game->places, format, &report);
    (void)notice_check(&game->notice, &report);
    if (!stage)
        return false;
    use_stage(game, stage);
    stage_reset(stage, &game->play.sim, &game->play.tuning);
    return true;
}

static void reload_tuning(handhold_t *game)
{
    report_t report = {0};
    tuning_t tuning;
    (void)game_read_tuning(game, &tuning, &report);
    if (!notice_check(&game->notice, &report))
        return;
    notice_tell(&game->notice, "Reloaded the tuning");
    if (memcmp(&tuning, &game->tuning, sizeof tuning) == 0)
        return;
    game->tuning = tuning;
    if (game_is_under(game, &play_screen))
        attempt_carry_on(game);
}

static void reload_materials(handhold_t *game)
{
    report_t report = {0};
    uint32_t hash = game->play.course->hash;
    (void)course_reload_materials(game->play.course, &game->places, &report);
    if (notice_check(&game->notice, &report))
        notice_tell(&game->notice, "Reloaded the materials");
    if (game->play.course->hash != hash)
        adapt_to_new_world(game);
}

void game_tick_reloading(handhold_t *game)
{
    watched_t files = watched(game);
    watch_kind_t kind = watch_tick(&game->watch, &files);
    game->status.changed |= kind != WATCH_NOTHING;
    if (kind == WATCH_LEVEL) {
        game->play.course->unlit = false;
        compile_again(game, true);
    } else if (kind == WATCH_TUNING) {
        reload_tuning(game);
    } else if (kind == WATCH_MATERIALS) {
        reload_materials(game);
    } else if (kind == WATCH_PICTURES && game_rebuild_stage(game, &game->format)) {
        notice_tell(&game->notice, "Reloaded the textures");
    }
    /* A load that is under way has read the old files. */
    if (game->loader.busy && (kind == WATCH_MATERIALS || kind == WATCH_PICTURES))
        compile_again(game, game->loader.request.fast);
}
