#include "save/diary.h"

#include <string.h>

/* `league` is NULL for any. */
static const record_t *find_newest(const records_t *records, const seed_t *seed,
                                   const league_t *league)
{
    char id[SEED_NAME_SIZE];
    seed_id(seed, id);
    for (size_t i = BUFFER_COUNT(records->times, record_t); i-- > 0;) {
        const record_t *record = &BUFFER_ITEMS(records->times, record_t)[i];
        const league_t *own = &record->key.league;
        if (strcmp(record->key.level, id) == 0 &&
            (!league || (own->tuning == league->tuning && own->assisted == league->assisted)))
            return record;
    }
    return NULL;
}

const record_t *diary_find(const records_t *records, const seed_t *seed, league_t league)
{
    return find_newest(records, seed, &league);
}

bool diary_is_finished(const records_t *records, const seed_t *seed)
{
    return find_newest(records, seed, NULL) != NULL;
}

static int32_t last_day_finished(const records_t *records, seed_kind_t kind)
{
    for (size_t i = BUFFER_COUNT(records->times, record_t); i-- > 0;) {
        const seed_t seed = seed_of_id(BUFFER_ITEMS(records->times, record_t)[i].key.level);
        if (seed.kind == kind && seed_day(&seed) != DAY_NONE)
            return seed_day(&seed);
    }
    return DAY_OF_RELEASE;
}

int32_t diary_day_on_offer(const records_t *records, seed_kind_t kind)
{
    int32_t day = date_today();
    if (day != DAY_NONE)
        return day;
    for (day = last_day_finished(records, kind); day < DAY_LAST; day++) {
        const seed_t seed = seed_of_day(kind, day);
        if (!diary_is_finished(records, &seed))
            break;
    }
    return day;
}
