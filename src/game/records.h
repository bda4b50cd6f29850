/* The player's best times, splits and collectables. docs/runs.md describes the file. */
#ifndef GAME_RECORDS_H
#define GAME_RECORDS_H

#include "game/catalogue.h"
#include "game/race.h"

#define RECORDS_FILE "records.sav"
#define RECORDS_MAX 65536

/* Times are compared only within one league. */
typedef struct {
    uint32_t tuning; /* 0 for the standard one, else its hash */
    flag_t assisted;
} league_t;

typedef struct {
    char level[LISTING_NAME_SIZE];
    league_t league;
    uint32_t level_hash; /* of the level that the time was set on */
    int32_t ticks;       /* 0 until it has been finished */
    uint32_t collected;
    int32_t collectable_count;
    fix16_t best_height;
    int32_t split_count;
    split_t splits[RACE_MAX_CHECKPOINTS];
} record_t;

/* All zeros is an empty book. */
typedef struct {
    char last_level[LISTING_NAME_SIZE];
    buffer_t list; /* of record_t */
} records_t;

static inline bool league_is_standard(league_t league)
{
    return league.tuning == 0 && !league.assisted;
}

/* These pointers last until a record is added. NULL if there is none, or no room for one. */
record_t *records_find(const records_t *records, const char *level, league_t league);
record_t *records_find_or_add(records_t *records, const char *level, league_t league);

void records_write(const records_t *records, buffer_t *file);

/* Into an empty book, which stays empty on failure. */
bool records_open(records_t *records, const char *name, const buffer_t *file, report_t *report);
void records_free(records_t *records);

#endif
