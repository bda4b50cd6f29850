#include "save/home.h"

#include "save/ghosts.h"
#include "save/records_file.h"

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

void home_read_files(home_t *home)
{
    char path[FILE_MAX_PATH];
    home->settings = settings_default();
    if (path_in(path, home->places.settings, SETTINGS_FILE))
        settings_file_read(&home->settings, path, &home->faults);
    home->settings_file = (settings_file_t){.values = home->settings};
    records_free(&home->records);
    if (path_in(path, home->places.saves, RECORDS_FILE))
        (void)saved_read(path, open_records, &home->records, &home->faults);
    ghosts_find_v1_leagues(&home->records, &home->places);
}

bool home_open(home_t *home, const char *data, const char *folder, const tuning_request_t *request,
               report_t *report)
{
    home->tuning_request = *request;
    home->saver = saver_create();
    if (!home->saver)
        return report_error(report, "handhold", 0, "there is not enough memory");
    if (!places_find_data(&home->places, data, report) ||
        !places_find_home(&home->places, folder, report) ||
        !tuning_read_request(&home->tuning, request, report))
        return false;
    (void)tuning_read_all(&home->tuning, &home->places, request, &home->faults);
    home_read_files(home);
    if (home->places.levels[0])
        (void)folder_make(home->places.levels, &(report_t){.quiet = true});
    char friends[FILE_MAX_PATH];
    if (ghosts_friends_path(friends, &home->places))
        (void)folder_make(friends, &(report_t){.quiet = true});
    return true;
}

bool home_close(home_t *home)
{
    records_free(&home->records);
    return !home->saver || saver_destroy(home->saver);
}

saving_news_t home_tick(home_t *home, char error[REPORT_MAX_LENGTH])
{
    int32_t ticks = home->failing_ticks;
    if (!saver_is_failing(home->saver, error)) {
        home->failing_ticks = 0;
        return ticks > 0 ? SAVING_WORKS_AGAIN : SAVING_NO_NEWS;
    }
    home->failing_ticks = ticks % HOME_REMINDER_TICKS + 1;
    if (home->failing_ticks % HOME_RETRY_TICKS == 0)
        saver_retry(home->saver);
    return home->failing_ticks == 1 ? SAVING_FAILS : SAVING_NO_NEWS;
}

league_t home_league(const home_t *home)
{
    return (league_t){tuning_league(&home->tuning), settings_assist(&home->settings)};
}

terms_t home_terms(const home_t *home, const listing_t *listing, uint32_t level_hash)
{
    tuning_t tuning = tuning_default();
    (void)tuning_read_level(&tuning, listing, &(report_t){.quiet = true});
    tuning = tuning_over_level(&home->tuning, &tuning);
    return (terms_t){listing, level_hash, tuning_league(&tuning)};
}

void home_save_settings(home_t *home)
{
    char path[FILE_MAX_PATH];
    if (path_in(path, home->places.settings, SETTINGS_FILE))
        settings_file_save(&home->settings_file, &home->settings, home->saver, path);
}

static bool merge_records(const buffer_t *ours, const buffer_t *old, buffer_t *merged)
{
    report_t unheard = {.quiet = true};
    records_t on_disk = {0}, mine = {0};
    bool opened = old && records_open(&on_disk, RECORDS_FILE, old, &unheard);
    if (opened && records_open(&mine, RECORDS_FILE, ours, &unheard)) {
        records_merge(&mine, &on_disk);
        records_write(&mine, merged);
    }
    merged->failed |= opened && merged->size == 0;
    records_free(&mine);
    records_free(&on_disk);
    return opened;
}

void home_save_records(home_t *home)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!path_in(path, home->places.saves, RECORDS_FILE))
        return;
    records_write(&home->records, &file);
    saver_put(home->saver, path, &file, merge_records);
}

static bool bookmark_path(char path[FILE_MAX_PATH], const home_t *home, const char *level,
                          uint32_t tuning)
{
    const char *saves = home->places.saves;
    return saves[0] && (tuning ? file_path(path, "%s/bookmarks/%s-tuned-%08" PRIx32 ".sav", saves,
                                           level, tuning)
                               : file_path(path, "%s/bookmarks/%s.sav", saves, level));
}

static bool open_bookmark(void *bookmark, const char *path, const buffer_t *file, report_t *report)
{
    return bookmark_open(bookmark, path, file, report);
}

static bool replace_bookmark(const buffer_t *ours, const buffer_t *old, buffer_t *merged)
{
    (void)ours;
    (void)merged;
    bookmark_t bookmark;
    return old && bookmark_open(&bookmark, "bookmark", old, &(report_t){.quiet = true});
}

void home_save_bookmark(home_t *home, const listing_t *listing, const bookmark_t *bookmark)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!bookmark_path(path, home, listing->id, bookmark->standing.league.tuning))
        return;
    bookmark_write(bookmark, &file);
    saver_put(home->saver, path, &file, replace_bookmark);
}

static file_status_t read_bookmark(home_t *home, const char *level, uint32_t tuning,
                                   bookmark_t *bookmark)
{
    char path[FILE_MAX_PATH];
    return bookmark_path(path, home, level, tuning)
               ? saver_read(home->saver, path, open_bookmark, bookmark, &home->faults)
               : FILE_MISSING;
}

file_status_t home_read_bookmark(home_t *home, const listing_t *listing, bookmark_t *bookmark)
{
    uint32_t tuning = tuning_league(&home->tuning);
    file_status_t status = read_bookmark(home, listing->id, tuning, bookmark);
    if (status == FILE_MISSING && tuning)
        status = read_bookmark(home, listing->id, 0, bookmark);

    /* Version 1 knew a level by its file's name alone. */
    const char *v1_name = path_name(listing->name);
    if (status != FILE_MISSING || strcmp(v1_name, listing->id) == 0)
        return status;
    status = read_bookmark(home, v1_name, 0, bookmark);
    return status == FILE_READ && bookmark->version > 1 ? FILE_MISSING : status;
}

bool home_read_ghost(home_t *home, run_t *run, ghost_choice_t which, const listing_t *listing,
                     const record_key_t *key)
{
    const places_t *places = &home->places;
    run_free(run);
    if (which == GHOST_GOLD)
        return ghosts_load_gold(run, places, listing, &home->faults);
    if (which == GHOST_FRIEND) {
        const terms_t terms = home_terms(home, listing, key->level_hash);
        return ghosts_load_friend(run, places, &terms, home->settings.friend_run, &home->faults);
    }
    const record_t *record = records_find(&home->records, key);
    record = record ? record : records_find_earlier(&home->records, key, 0);
    return which == GHOST_BEST && record &&
           ghosts_load_record(run, home->saver, places, record, listing, &home->faults);
}
