#include "save/ghosts.h"

#include "content/card.h"
#include "content/input_files.h"

#include <inttypes.h>
#include <string.h>

static bool ghost_path(char path[FILE_MAX_PATH], const places_t *places, const char *level,
                       const char *version, league_t league)
{
    char tuned[sizeof "-tuned-01234567"] = "";
    if (league.tuning)
        (void)snprintf(tuned, sizeof tuned, "-tuned-%08" PRIx32, league.tuning);
    return places->saves[0] &&
           file_path(path, "%s/" GHOSTS_OWN_FOLDER "/%s%s%s%s.run", places->saves, level, version,
                     tuned, league.assisted ? "-assisted" : "");
}

static bool own_path(char path[FILE_MAX_PATH], const places_t *places, const record_key_t *key)
{
    char version[sizeof "-01234567-4294967295"];
    (void)snprintf(version, sizeof version, "-%08" PRIx32 "-%" PRIu32, key->level_hash,
                   key->physics_version);
    return ghost_path(path, places, key->level, version, key->league);
}

static bool v1_path(char path[FILE_MAX_PATH], const places_t *places, const record_t *record,
                    const char *level)
{
    return record->was_in_v1 &&
           ghost_path(path, places, path_name(level), "",
                      (league_t){record->v1_tuning, record->key.league.assisted});
}

static bool open_run(void *run, const char *path, const buffer_t *file, report_t *report)
{
    return run_open(run, path, file->data, file->size, report);
}

/* -1 if the file does not open. */
static int32_t time_of(const buffer_t *file)
{
    run_t run;
    if (!open_run(&run, "ghost", file, &(report_t){.quiet = true}))
        return -1;
    int32_t ticks = run.clock_ticks;
    run_free(&run);
    return ticks;
}

static bool keep_faster(const buffer_t *ours, const buffer_t *old, buffer_t *merged)
{
    int32_t old_ticks = old ? time_of(old) : INT32_MAX;
    if (old && old_ticks >= 0 && old_ticks < time_of(ours))
        buffer_put(merged, old->data, old->size);
    return old_ticks >= 0;
}

void ghosts_save(saver_t *saver, const places_t *places, const record_key_t *key, const run_t *run)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!own_path(path, places, key))
        return;
    run_t marked = *run;
    marked.flags |= key->league.assisted ? RUN_ASSISTED : 0;
    run_write(&marked, &file);
    saver_put(saver, path, &file, keep_faster);
}

void ghosts_thin_seeded(saver_t *saver, const places_t *places, const records_t *records)
{
    /* One has just dropped out. A few more are tried, in case the game was once cut short here. */
    const int last_tried = GHOSTS_MOST_SEEDED + 8;
    char path[FILE_MAX_PATH];
    int count = 0;
    for (size_t i = BUFFER_COUNT(records->times, record_t); i-- > 0 && count < last_tried;) {
        const record_key_t *key = &BUFFER_ITEMS(records->times, record_t)[i].key;
        if (seed_of_id(key->level).kind != SEED_NONE && ++count > GHOSTS_MOST_SEEDED &&
            own_path(path, places, key))
            saver_remove(saver, path);
    }
}

bool ghosts_load_record(run_t *run, saver_t *saver, const places_t *places, const record_t *record,
                        const listing_t *listing, report_t *report)
{
    char path[FILE_MAX_PATH];
    run_free(run);
    return (own_path(path, places, &record->key) &&
            saver_read(saver, path, open_run, run, report) == FILE_READ) ||
           (v1_path(path, places, record, listing->name) &&
            saved_read(path, open_run, run, report) == FILE_READ);
}

static bool gold_path(char path[FILE_MAX_PATH], const places_t *places, const listing_t *listing)
{
    return card_run_path(path, listing, places) && file_exists(path);
}

bool ghosts_has_gold(const places_t *places, const listing_t *listing)
{
    char path[FILE_MAX_PATH];
    return gold_path(path, places, listing);
}

bool ghosts_load_gold(run_t *run, const places_t *places, const listing_t *listing,
                      report_t *report)
{
    char path[FILE_MAX_PATH];
    run_free(run);
    return gold_path(path, places, listing) && run_load(run, path, report);
}

bool ghosts_load_guide(run_t *run, const places_t *places, const listing_t *listing,
                       report_t *report)
{
    char path[FILE_MAX_PATH];
    run_free(run);
    return card_main_run_path(path, listing, places) && file_exists(path) &&
           run_load(run, path, report);
}

bool ghosts_friends_path(char path[FILE_MAX_PATH], const places_t *places)
{
    return places->saves[0] && file_path(path, "%s/" GHOSTS_FRIENDS_FOLDER, places->saves);
}

void ghosts_list_friends(buffer_t *rivals, const places_t *places, const terms_t *terms,
                         report_t *report)
{
    char folder[FILE_MAX_PATH];
    if (ghosts_friends_path(folder, places))
        rivals_list(rivals, folder, terms, report);
}

/* A damaged file is told of only if it may be the reason that there is no ghost. */
bool ghosts_load_friend(run_t *run, const places_t *places, const terms_t *terms,
                        const char *chosen, report_t *report)
{
    char folder[FILE_MAX_PATH], path[FILE_MAX_PATH];
    report_t faults = {0};
    buffer_t rivals = {0};
    run_free(run);
    ghosts_list_friends(&rivals, places, terms, &faults);
    const rival_t *rival = rivals_pick(&rivals, chosen);
    bool found = rival && ghosts_friends_path(folder, places) &&
                 file_path(path, "%s/%s", folder, rival->file) && run_load(run, path, &faults);
    if (!found)
        report_add(report, &faults);
    buffer_free(&rivals);
    return found;
}

void ghosts_find_v1_leagues(records_t *records, const places_t *places)
{
    for (size_t i = 0; i < BUFFER_COUNT(records->v1, v1_record_t); i++) {
        record_t *record = &BUFFER_ITEMS(records->v1, v1_record_t)[i].record;
        char path[FILE_MAX_PATH];
        run_t run;
        if (record->key.league.tuning != LEAGUE_UNKNOWN ||
            !v1_path(path, places, record, record->key.level) ||
            !run_load(&run, path, &(report_t){.quiet = true}))
            continue;
        /* The assist of endless energy is in a run's tuning, but is no part of a league's. */
        run.tuning.energy.enabled |= record->key.league.assisted;
        if (!run.tuning_is_lost && tuning_league(&run.tuning))
            record->key.league.tuning = tuning_league(&run.tuning);
        run_free(&run);
    }
}
