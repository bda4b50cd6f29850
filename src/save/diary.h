/* What the records say of seeded courses. */
#ifndef SAVE_DIARY_H
#define SAVE_DIARY_H

#include "save/records.h"

/* The newest version's time, in that league. NULL if there is none. */
const record_t *diary_find(const records_t *records, const seed_t *seed, league_t league);

/* In any league. */
bool diary_is_finished(const records_t *records, const seed_t *seed);

/* The day whose race, or whose tower, stands for today's. With no clock, that is the first that is
 * unfinished after the last that was finished. */
int32_t diary_day_on_offer(const records_t *records, seed_kind_t kind);

#endif
