/* The player's files: where each is, and getting it in and out. With no folder, nothing is kept. */
#ifndef SAVE_HOME_H
#define SAVE_HOME_H

#include "content/tuning_layers.h"
#include "save/bookmark.h"
#include "save/rivals.h"
#include "save/settings_file.h"

#define HOME_RETRY_TICKS (5 * TICKS_PER_SECOND)     /* from a failed save to the next try */
#define HOME_REMINDER_TICKS (60 * TICKS_PER_SECOND) /* from one telling of it to the next */

typedef struct {
    places_t places;
    tuning_request_t tuning_request;
    settings_t settings;
    tuning_t tuning; /* before the settings are laid over it */
    records_t records;

    /* What has gone wrong with files that the game can do without. Its owner shows and clears it.
     */
    report_t faults;

    saver_t *saver;
    settings_file_t settings_file;
    int32_t failing_ticks; /* for which some save has been failing */
} home_t;

/* Into a home of all zeros. A fault in what the command line names is an error in `report`. Any
 * other goes into `faults`, to be shown: on a handheld there is no other way to read it. */
bool home_open(home_t *home, const char *data, const char *folder, const tuning_request_t *request,
               report_t *report);

/* False if something could not be saved. */
bool home_close(home_t *home);

typedef enum {
    SAVING_NO_NEWS,
    SAVING_FAILS, /* with `error` */
    SAVING_WORKS_AGAIN,
} saving_news_t;

/* Tries failed saves again. */
saving_news_t home_tick(home_t *home, char error[REPORT_MAX_LENGTH]);

/* The league that an attempt would be in if it started now. */
league_t home_league(const home_t *home);

/* What another run of this version of the level must share with the player's. It reads the disk. */
terms_t home_terms(const home_t *home, const listing_t *listing, uint32_t level_hash);

void home_read_files(home_t *home);
void home_save_settings(home_t *home);
void home_save_records(home_t *home);

/* Each tuning has a bookmark of its own. One that has none yet reads the standard one's. */
void home_save_bookmark(home_t *home, const listing_t *listing, const bookmark_t *bookmark);
file_status_t home_read_bookmark(home_t *home, const listing_t *listing, bookmark_t *bookmark);

/* Frees `run` first. The best is that of the key's version, or else of the newest other one. False
 * if there is no such run. */
bool home_read_ghost(home_t *home, run_t *run, ghost_choice_t which, const listing_t *listing,
                     const record_key_t *key);

#endif
