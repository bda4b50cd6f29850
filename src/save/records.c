#include "save/records.h"

#include "config/tuning_v1.h"
#include "sim/sim.h"

#include <string.h>

typedef bool key_test_fn(const record_key_t *a, const record_key_t *b);

static bool same_level(const record_key_t *a, const record_key_t *b)
{
    return a->league.tuning == b->league.tuning && a->league.assisted == b->league.assisted &&
           strcmp(a->level, b->level) == 0;
}

static bool same_version(const record_key_t *a, const record_key_t *b)
{
    return a->level_hash == b->level_hash && a->physics_version == b->physics_version &&
           same_level(a, b);
}

/* Each list's items begin with their key. */
static void *find(const buffer_t *list, size_t item_size, const record_key_t *key,
                  key_test_fn *matches)
{
    for (size_t at = 0; at < list->size; at += item_size)
        if (matches((const void *)(list->data + at), key))
            return list->data + at;
    return NULL;
}

static void *add(buffer_t *list, size_t item_size, const record_key_t *key)
{
    void *item = list->size / item_size < RECORDS_MAX ? buffer_grow(list, item_size) : NULL;
    return item ? memcpy(item, key, sizeof *key) : NULL;
}

record_key_t record_key(const listing_t *listing, league_t league, uint32_t level_hash)
{
    record_key_t key = {"", league, level_hash, PHYSICS_VERSION};
    memcpy(key.level, listing->id, sizeof key.level);
    return key;
}

const record_t *records_find(const records_t *records, const record_key_t *key)
{
    return find(&records->times, sizeof(record_t), key, same_version);
}

const record_t *records_find_earlier(const records_t *records, const record_key_t *key, int number)
{
    for (size_t i = BUFFER_COUNT(records->times, record_t); i-- > 0;) {
        const record_t *record = &BUFFER_ITEMS(records->times, record_t)[i];
        if (same_level(&record->key, key) && !same_version(&record->key, key) && number-- == 0)
            return record;
    }
    return NULL;
}

progress_t *records_find_progress(const records_t *records, const record_key_t *key)
{
    return find(&records->progress, sizeof(progress_t), key, same_level);
}

static progress_t *progress_of(records_t *records, const record_key_t *key)
{
    progress_t *progress = records_find_progress(records, key);
    return progress ? progress : add(&records->progress, sizeof *progress, key);
}

bool records_offer(records_t *records, const record_t *record)
{
    record_t *kept = find(&records->times, sizeof *kept, &record->key, same_version);
    if (kept ? kept->ticks <= record->ticks
             : !(kept = add(&records->times, sizeof *kept, &record->key)))
        return false;
    const record_t beaten = *kept;
    if (seed_of_id(beaten.key.level).kind != SEED_NONE) {
        record_t *last =
            BUFFER_ITEMS(records->times, record_t) + BUFFER_COUNT(records->times, record_t) - 1;
        memmove(kept, kept + 1, (size_t)(last - kept) * sizeof *kept);
        kept = last;
    }
    *kept = *record;
    if (!record->was_in_v1) {
        kept->was_in_v1 = beaten.was_in_v1;
        kept->v1_tuning = beaten.v1_tuning;
    }
    return true;
}

/* Levels with one file name shared a record, and only the hash tells which of them set it. */
static bool belongs_to(const record_t *old, const listing_t *listing, const record_key_t *key,
                       const tuning_t *tuning)
{
    return strcmp(old->key.level, path_name(listing->name)) == 0 &&
           old->key.league.assisted == key->league.assisted &&
           (!listing->has_namesake || old->ticks == 0 || old->key.level_hash == key->level_hash) &&
           (old->key.league.tuning == key->league.tuning ||
            old->v1_tuning == tuning_v1_league(tuning));
}

void records_adopt(records_t *records, const listing_t *listing, const record_key_t *key,
                   const tuning_t *tuning)
{
    progress_t *progress = records_find_progress(records, key);
    bool had_stars = progress && progress->has_v1_stars;
    for (size_t i = 0; i < BUFFER_COUNT(records->v1, v1_record_t); i++) {
        const v1_record_t *old = &BUFFER_ITEMS(records->v1, v1_record_t)[i];
        if (!belongs_to(&old->record, listing, key, tuning))
            continue;
        record_t record = old->record;
        memcpy(record.key.level, key->level, sizeof key->level);
        record.key.league = key->league;
        if (record.ticks > 0)
            (void)records_offer(records, &record);
        if (had_stars || !(progress = progress_of(records, &record.key)))
            continue;
        progress->has_v1_stars = true;
        progress->unnamed_stars |= old->collected;
        progress->collected =
            int_max(progress->collected, __builtin_popcount(progress->unnamed_stars));
        progress->collectable_count = old->collectable_count;
        progress->best_height = int_max(progress->best_height, old->best_height);
    }
}

progress_t *records_visit(records_t *records, const loaded_level_t *loaded, league_t league,
                          const tuning_t *tuning)
{
    const level_t *level = &loaded->level;
    record_key_t key = record_key(&loaded->listing, league, loaded->hash);
    records_adopt(records, &loaded->listing, &key, tuning);
    progress_t *progress = progress_of(records, &key);
    if (!progress)
        return NULL;
    progress->revision += !same_version(&progress->key, &key) || progress->unnamed_stars;
    progress->key = key;
    marks_t marks = stars_v1_marks(progress->unnamed_stars, level);
    progress->collected = stars_mark(&progress->stars, level, &marks);
    stars_add(&progress->stars, level, &marks);
    progress->unnamed_stars = 0;
    progress->collectable_count = race_count(level, ENTITY_COLLECTABLE);
    return progress;
}

static void merge_progress(progress_t *ours, const progress_t *theirs)
{
    progress_t merged = theirs->revision > ours->revision ? *theirs : *ours;
    merged.stars = theirs->stars;
    stars_merge(&merged.stars, &ours->stars);
    const int32_t only_ours = merged.stars.count - theirs->stars.count;
    merged.best_height = int_max(ours->best_height, theirs->best_height);
    if (same_version(&ours->key, &theirs->key))
        merged.collected = int_max(
            ours->collected, int_min(theirs->collected + only_ours, merged.collectable_count));
    *ours = merged;
}

static void merge_v1(records_t *records, const v1_record_t *theirs)
{
    for (size_t i = 0; i < BUFFER_COUNT(records->v1, v1_record_t); i++) {
        const v1_record_t *ours = &BUFFER_ITEMS(records->v1, v1_record_t)[i];
        v1_record_t alike = *theirs;
        alike.record.key.league.tuning = ours->record.key.league.tuning;
        if (memcmp(&alike, ours, sizeof alike) == 0)
            return;
    }
    v1_record_t *added = add(&records->v1, sizeof *added, &theirs->record.key);
    if (added)
        *added = *theirs;
}

void records_merge(records_t *records, const records_t *others)
{
    for (size_t i = 0; i < BUFFER_COUNT(others->times, record_t); i++)
        (void)records_offer(records, &BUFFER_ITEMS(others->times, record_t)[i]);
    for (size_t i = 0; i < BUFFER_COUNT(others->progress, progress_t); i++) {
        const progress_t *theirs = &BUFFER_ITEMS(others->progress, progress_t)[i];
        progress_t *ours = records_find_progress(records, &theirs->key);
        if (ours)
            merge_progress(ours, theirs);
        else if ((ours = add(&records->progress, sizeof *ours, &theirs->key)))
            *ours = *theirs;
    }
    for (size_t i = 0; i < BUFFER_COUNT(others->v1, v1_record_t); i++)
        merge_v1(records, &BUFFER_ITEMS(others->v1, v1_record_t)[i]);
}

void records_free(records_t *records)
{
    buffer_free(&records->times);
    buffer_free(&records->progress);
    buffer_free(&records->v1);
    *records = (records_t){0};
}
