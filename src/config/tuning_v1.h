/* How version 1 of the records, runs and bookmarks named a tuning. */
#ifndef CONFIG_TUNING_V1_H
#define CONFIG_TUNING_V1_H

#include "config/tuning.h"

/* The hash that release 0.1 gave to a tuning with the same changes as this one: of all its keys, by
 * position. */
uint32_t tuning_v1_hash(const tuning_t *tuning);

/* The same as a league: 0 if only matters of comfort are changed. */
uint32_t tuning_v1_league(const tuning_t *tuning);

#endif
