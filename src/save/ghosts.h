/* The runs that can be raced or watched: the player's best, the gold run and a friend's. */
#ifndef SAVE_GHOSTS_H
#define SAVE_GHOSTS_H

#include "save/records.h"
#include "save/saver.h"
#include "sim/run.h"

/* Of two ghosts for one key, the faster stays. */
void ghosts_save(saver_t *saver, const places_t *places, const record_key_t *key, const run_t *run);

/* Each of these frees `run` first, and is false if there is no such run. */
bool ghosts_load_record(run_t *run, saver_t *saver, const places_t *places, const record_t *record,
                        const listing_t *listing, report_t *report);
bool ghosts_load_gold(run_t *run, const places_t *places, const listing_t *listing,
                      report_t *report);

/* The fastest in the folder of friends, and if it can, one of this version of the level. */
bool ghosts_load_friend(run_t *run, const places_t *places, const listing_t *listing,
                        uint32_t level_hash, report_t *report);

bool ghosts_has_gold(const places_t *places, const listing_t *listing);
bool ghosts_has_friends(const places_t *places);

/* A record of version 1 has only a hash of its tuning, but its ghost has the keys. */
void ghosts_find_v1_leagues(records_t *records, const places_t *places);

#endif
