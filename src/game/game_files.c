/* Where each of the player's files is, and getting it in and out. With no home, nothing is. */
#include "config/ini_file.h"
#include "game/game.h"
#include "game/tuning_layers.h"

#include <inttypes.h>
#include <string.h>

static bool path_in(char path[FILE_MAX_PATH], const char *folder, const char *name)
{
    return folder[0] && file_path(path, "%s/%s", folder, name);
}

static bool open_records(void *records, const char *path, const buffer_t *file, report_t *report)
{
    return records_open(records, path, file, report);
}

/* Text has no checksum. What a power cut leaves of it is a start of its spare, or has zeros. */
static bool is_cut_short(const char *path, const char *spare_path)
{
    report_t unheard = {.quiet = true};
    buffer_t text = {0}, spare = {0};
    bool is_cut = false;
    if (file_read(path, INI_MAX_FILE_BYTES, &text, &unheard) &&
        file_read(spare_path, INI_MAX_FILE_BYTES, &spare, &unheard)) {
        size_t length = strlen((const char *)text.data);
        is_cut = length < spare.size && memcmp(text.data, spare.data, length) == 0 &&
                 (length == text.size || text.data[length + 1] == 0);
    }
    buffer_free(&spare);
    buffer_free(&text);
    return is_cut;
}

/* The settings may be edited by hand, so a line that is wrong costs only that line. */
static void load_settings(handhold_t *game, const char *path, report_t *report)
{
    char spare[FILE_MAX_PATH];
    bool is_cut = saved_spare_path(spare, path) && is_cut_short(path, spare);
    if (is_cut)
        report_error(report, path, 0, "it is cut short, so its spare is used");
    if (!config_load(&settings_table, &game->settings, is_cut ? spare : path, report) || is_cut)
        saver_guard(game->saver, path);
}

void game_load_files(handhold_t *game, report_t *report)
{
    char path[FILE_MAX_PATH];
    game->settings = settings_default();
    if (path_in(path, game->places.settings, SETTINGS_FILE) && file_exists(path))
        load_settings(game, path, report);
    if (path_in(path, game->places.cache, GOVERNOR_FILE))
        governor_load(&game->governor, path);
    if (path_in(path, game->places.saves, RECORDS_FILE))
        (void)saver_load(game->saver, path, open_records, &game->records, report);
}

bool game_read_tuning(const handhold_t *game, tuning_t *tuning, report_t *report)
{
    const handhold_options_t *options = &game->options;
    tuning_request_t request = {options->tuning, options->sets, options->set_count};
    return tuning_read_all(tuning, &game->places, &request, report);
}

void game_save_settings(handhold_t *game)
{
    char path[FILE_MAX_PATH];
    buffer_t text = {0};
    if (!path_in(path, game->places.settings, SETTINGS_FILE))
        return;
    config_print(&settings_table, &game->settings, &text);
    buffer_printf(&text, "\n; The end. Delete this file to reset the options.\n");
    saver_put(game->saver, path, &text);
}

void game_save_resolution(handhold_t *game)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!path_in(path, game->places.cache, GOVERNOR_FILE))
        return;
    governor_write(&game->governor, &file);
    saver_put(game->saver, path, &file);
}

void game_save_records(handhold_t *game)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!path_in(path, game->places.saves, RECORDS_FILE))
        return;
    records_write(&game->records, &file);
    saver_put(game->saver, path, &file);
}

static bool bookmark_path(char path[FILE_MAX_PATH], const handhold_t *game)
{
    return game->card.continuous && game->places.saves[0] &&
           file_path(path, "%s/bookmarks/%s.sav", game->places.saves,
                     game->play.course->listing.name);
}

void game_save_bookmark(handhold_t *game)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!bookmark_path(path, game))
        return;
    bookmark_write(&game->play, &game->attempt.standing, &file);
    saver_put(game->saver, path, &file);
}

static bool open_bookmark(void *context, const char *path, const buffer_t *file, report_t *report)
{
    handhold_t *game = context;
    return bookmark_open(&game->play, &game->attempt.standing, path, file, report);
}

void game_load_bookmark(handhold_t *game)
{
    char path[FILE_MAX_PATH];
    report_t report = {0};
    if (!bookmark_path(path, game))
        return;
    (void)saver_load(game->saver, path, open_bookmark, game, &report);
    (void)notice_check(&game->notice, &report);
}

static bool ghost_path(char path[FILE_MAX_PATH], const handhold_t *game, const char *level,
                       league_t league)
{
    char tuned[sizeof "-tuned-01234567"] = "";
    if (league.tuning)
        (void)snprintf(tuned, sizeof tuned, "-tuned-%08" PRIx32, league.tuning);
    return game->places.saves[0] && file_path(path, "%s/ghosts/%s%s%s.run", game->places.saves,
                                              level, tuned, league.assisted ? "-assisted" : "");
}

void game_save_ghost(handhold_t *game)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!ghost_path(path, game, game->play.course->listing.name, game->attempt.standing.league))
        return;
    run_write(&game->recording, &file);
    saver_put(game->saver, path, &file);
}

static bool open_run(void *run, const char *path, const buffer_t *file, report_t *report)
{
    return run_open(run, path, file->data, file->size, report);
}

typedef struct {
    const char *folder;
    const char *level;
    run_t *fastest;
    report_t *report;
} friend_search_t;

static void consider_friend(void *context, const char *name)
{
    const friend_search_t *search = context;
    char path[FILE_MAX_PATH];
    run_t run;
    if (!path_ends_with(name, ".run") || !path_in(path, search->folder, name) ||
        !run_load(&run, path, search->report))
        return;
    if (strcmp(run.level, search->level) == 0 && run.flags & RUN_FINISHED &&
        (search->fastest->ticks == 0 || run.clock_ticks < search->fastest->clock_ticks)) {
        run_free(search->fastest);
        *search->fastest = run;
    } else {
        run_free(&run);
    }
}

bool game_load_run(handhold_t *game, run_t *run, const listing_t *listing, ghost_choice_t which)
{
    char path[FILE_MAX_PATH];
    report_t report = {0};
    run_free(run);
    if (which == GHOST_BEST && ghost_path(path, game, listing->name, attempt_league(game))) {
        (void)saver_load(game->saver, path, open_run, run, &report);
    } else if (which == GHOST_GOLD && card_run_path(path, listing, &game->places)) {
        if (file_exists(path))
            (void)run_load(run, path, &report);
    } else if (which == GHOST_FRIEND && path_in(path, game->places.saves, "friends")) {
        folder_list(path, consider_friend, &(friend_search_t){path, listing->name, run, &report});
    }
    if (run->ticks == 0 || which == GHOST_BEST)
        (void)notice_check(&game->notice, &report);
    return run->ticks > 0;
}
