/* The player's best times and stars. Nothing is ever taken out, so two books can be merged. */
#ifndef SAVE_RECORDS_H
#define SAVE_RECORDS_H

#include "content/loaded_level.h"
#include "save/stars.h"

#define RECORDS_MAX 65536 /* in each list */

/* Times are compared only within one league. */
typedef struct {
    uint32_t tuning; /* tuning_league */
    flag_t assisted;
} league_t;

/* One version of a level and of the physics, in one league. */
typedef struct {
    char level[LISTING_NAME_SIZE]; /* its id */
    league_t league;
    uint32_t level_hash, physics_version;
} record_key_t;

typedef struct {
    record_key_t key;
    int32_t ticks;
    int32_t split_count;
    split_t splits[RACE_MAX_SPLITS];

    /* Version 1 of the file had a time here too, whose ghost is named by this hash of the tuning.
     */
    flag_t was_in_v1;
    uint32_t v1_tuning;
} record_t;

/* What a level keeps in one league, through all its versions. */
typedef struct {
    record_key_t key;  /* with the version that was last played */
    uint32_t revision; /* counts the changes of that version */
    int32_t collected; /* how many of its stars */
    int32_t collectable_count;
    fix16_t best_height;
    stars_t stars;
    flag_t has_v1_stars;    /* they have been taken over */
    uint32_t unnamed_stars; /* those of them that wait for the level to be loaded */
} progress_t;

/* A record of version 1, which knew a level by its file's name and a tuning by another hash. It is
 * kept as it was, and copied to each level and league that turns out to be its own. */
typedef struct {
    record_t record; /* `ticks` may be 0; the league's tuning is LEAGUE_UNKNOWN until it is known */
    uint32_t collected;
    int32_t collectable_count;
    fix16_t best_height;
} v1_record_t;

#define LEAGUE_UNKNOWN 2 /* no tuning's */

/* All zeros is an empty book. */
typedef struct {
    char last_level[LISTING_NAME_SIZE];
    buffer_t times;    /* of record_t, the oldest first */
    buffer_t progress; /* of progress_t */
    buffer_t v1;       /* of v1_record_t */
} records_t;

static inline bool league_is_standard(league_t league)
{
    return league.tuning == 0 && !league.assisted;
}

/* Under today's physics. */
record_key_t record_key(const listing_t *listing, league_t league, uint32_t level_hash);

/* All these pointers last until the book changes. They are NULL if there is none, or no room. */
const record_t *records_find(const records_t *records, const record_key_t *key);

/* The times of the same level and league on its other versions; number 0 is the newest. */
const record_t *records_find_earlier(const records_t *records, const record_key_t *key, int number);

/* Whatever the key's versions. */
progress_t *records_find_progress(const records_t *records, const record_key_t *key);

/* Keeps `record` if it beats the time that its key has, and says whether it does. A seeded
 * course's then becomes the newest. */
bool records_offer(records_t *records, const record_t *record);

/* Takes over what version 1 had of a level. `key->level_hash` may be 0, if it is not loaded. */
void records_adopt(records_t *records, const listing_t *listing, const record_key_t *key,
                   const tuning_t *tuning);

/* Brings a level's progress up to the version that is loaded. */
progress_t *records_visit(records_t *records, const loaded_level_t *loaded, league_t league,
                          const tuning_t *tuning);

/* Adds all that `others` has, but for its last level. */
void records_merge(records_t *records, const records_t *others);

void records_free(records_t *records);

#endif
