/* A folder of other people's runs: which are of one level, whose they are, and whether their times
 * can be compared with the player's. */
#ifndef SAVE_RIVALS_H
#define SAVE_RIVALS_H

#include "content/catalogue.h"
#include "sim/run.h"

#define RUN_ASSISTED (1 << 1) /* among a run's flags */

/* What a run must share with the player's for the two times to be compared. */
typedef struct {
    const listing_t *listing; /* NULL for every seeded course */
    uint32_t level_hash;      /* 0 if it is not known */
    uint32_t tuning_league;
} terms_t;

typedef enum {
    RIVAL_IS_FAIR,
    RIVAL_IS_ASSISTED,
    RIVAL_HAS_OTHER_TUNING,
    RIVAL_HAS_OTHER_PHYSICS,
    RIVAL_HAS_OTHER_LEVEL, /* another version of it */
} fairness_t;

typedef struct {
    char file[LISTING_NAME_SIZE]; /* "Anna.run", or "Anna/any name.run" */
    int32_t ticks;
    fairness_t fairness;
    seed_t seed; /* of its course, if that is seeded */
} rival_t;

fairness_t rival_fairness(const run_t *run, const terms_t *terms);

/* Fills the empty buffer `rivals` with the finished runs of the level in `folder`, or one folder
 * down: the fairest first, and of those the fastest. A run is of the level if it was recorded on
 * the same content under any name, or else on a file of the same name with any ending. */
void rivals_list(buffer_t *rivals, const char *folder, const terms_t *terms, report_t *report);

/* The run in `file`, or else the first from the same person's folder, or else the first. NULL if
 * the list is empty. */
const rival_t *rivals_pick(const buffer_t *rivals, const char *file);

/* The name of its folder, or else of its file. */
void rival_whose(const rival_t *rival, char whose[LISTING_NAME_SIZE]);

#endif
