/* The runs that can be raced or watched: the player's best, the gold run and a friend's. */
#ifndef SAVE_GHOSTS_H
#define SAVE_GHOSTS_H

#include "save/records.h"
#include "save/rivals.h"
#include "save/saver.h"

#define GHOSTS_OWN_FOLDER "ghosts"
#define GHOSTS_FRIENDS_FOLDER "friends"
#define GHOSTS_MOST_SEEDED 100

/* Of two ghosts for one key, the faster stays. */
void ghosts_save(saver_t *saver, const places_t *places, const record_key_t *key, const run_t *run);

/* After a new best. Seeded courses have no end, so only the ghosts of the newest bests on them are
 * kept. The times stay. */
void ghosts_thin_seeded(saver_t *saver, const places_t *places, const records_t *records);

/* Each of these frees `run` first, and is false if there is no such run. */
bool ghosts_load_record(run_t *run, saver_t *saver, const places_t *places, const record_t *record,
                        const listing_t *listing, report_t *report);
bool ghosts_load_gold(run_t *run, const places_t *places, const listing_t *listing,
                      report_t *report);

/* The run that lessons follow. It keeps to the main route, where a gold run would skip some. */
bool ghosts_load_guide(run_t *run, const places_t *places, const listing_t *listing,
                       report_t *report);

/* The one that rivals_pick takes for the file `chosen`. */
bool ghosts_load_friend(run_t *run, const places_t *places, const terms_t *terms,
                        const char *chosen, report_t *report);

bool ghosts_has_gold(const places_t *places, const listing_t *listing);

bool ghosts_friends_path(char path[FILE_MAX_PATH], const places_t *places);

/* rivals_list, of that folder. */
void ghosts_list_friends(buffer_t *rivals, const places_t *places, const terms_t *terms,
                         report_t *report);

/* A record of version 1 has only a hash of its tuning, but its ghost has the keys. */
void ghosts_find_v1_leagues(records_t *records, const places_t *places);

#endif
