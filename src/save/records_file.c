#include "save/records_file.h"

#include "base/stored.h"

#include <string.h>

static const stored_format_t FORMAT = {.magic = "HHRC", .noun = "file of records", .version = 2};

/* In version 2, each entry begins with its kind. */
enum {
    ENTRY_V1,
    ENTRY_TIME,
    ENTRY_PROGRESS,
};

static void put_name(buffer_t *file, const char *name)
{
    buffer_put_u8(file, (uint8_t)strlen(name));
    buffer_put(file, name, strlen(name));
}

static void put_level(buffer_t *file, uint8_t kind, const record_key_t *key, uint32_t tuning)
{
    buffer_put_u8(file, kind);
    put_name(file, key->level);
    buffer_put_u32(file, tuning);
    buffer_put_u8(file, (uint8_t)key->league.assisted);
    buffer_put_u32(file, key->level_hash);
}

static void put_splits(buffer_t *file, const record_t *record)
{
    buffer_put_u8(file, (uint8_t)record->split_count);
    for (int32_t i = 0; i < record->split_count; i++) {
        buffer_put_u16(file, (uint16_t)record->splits[i].entity);
        buffer_put_u32(file, (uint32_t)record->splits[i].ticks);
    }
}

static void put_v1(buffer_t *file, const v1_record_t *old)
{
    put_level(file, ENTRY_V1, &old->record.key, old->record.v1_tuning);
    buffer_put_u32(file, (uint32_t)old->record.ticks);
    buffer_put_u32(file, old->collected);
    buffer_put_u8(file, (uint8_t)old->collectable_count);
    buffer_put_u32(file, (uint32_t)old->best_height);
    put_splits(file, &old->record);
}

static void put_time(buffer_t *file, const record_t *record)
{
    put_level(file, ENTRY_TIME, &record->key, record->key.league.tuning);
    buffer_put_u32(file, record->key.physics_version);
    buffer_put_u32(file, (uint32_t)record->ticks);
    buffer_put_u8(file, (uint8_t)record->was_in_v1);
    buffer_put_u32(file, record->v1_tuning);
    put_splits(file, record);
}

static void put_progress(buffer_t *file, const progress_t *progress)
{
    put_level(file, ENTRY_PROGRESS, &progress->key, progress->key.league.tuning);
    buffer_put_u32(file, progress->key.physics_version);
    buffer_put_u32(file, progress->revision);
    buffer_put_u32(file, (uint32_t)progress->collected);
    buffer_put_u8(file, (uint8_t)progress->collectable_count);
    buffer_put_u32(file, (uint32_t)progress->best_height);
    buffer_put_u8(file, (uint8_t)progress->has_v1_stars);
    buffer_put_u32(file, progress->unnamed_stars);
    stars_put(&progress->stars, file);
}

void records_write(const records_t *records, buffer_t *file)
{
    stored_begin(file, &FORMAT);
    put_name(file, records->last_level);
    for (size_t i = 0; i < BUFFER_COUNT(records->v1, v1_record_t); i++)
        put_v1(file, &BUFFER_ITEMS(records->v1, v1_record_t)[i]);
    for (size_t i = 0; i < BUFFER_COUNT(records->times, record_t); i++)
        put_time(file, &BUFFER_ITEMS(records->times, record_t)[i]);
    for (size_t i = 0; i < BUFFER_COUNT(records->progress, progress_t); i++)
        put_progress(file, &BUFFER_ITEMS(records->progress, progress_t)[i]);
    file->failed |= records->v1.failed || records->times.failed || records->progress.failed;
    stored_end(file);
}

static void take_name(reader_t *body, char name[LISTING_NAME_SIZE])
{
    _Static_assert(LISTING_NAME_SIZE == UINT8_MAX + 1, "a name's length is one byte");
    size_t length = reader_u8(body);
    const uint8_t *bytes = reader_take(body, length);
    memset(name, 0, LISTING_NAME_SIZE);
    if (bytes)
        memcpy(name, bytes, length);
}

static void take_level(reader_t *body, record_key_t *key)
{
    take_name(body, key->level);
    key->league.tuning = reader_u32(body);
    key->league.assisted = reader_u8(body) != 0;
    key->level_hash = reader_u32(body);
}

static bool take_splits(reader_t *body, record_t *record)
{
    record->split_count = reader_u8(body);
    if (record->split_count > RACE_MAX_SPLITS)
        return false;
    for (int32_t i = 0; i < record->split_count; i++) {
        record->splits[i].entity = reader_u16(body);
        record->splits[i].ticks = (int32_t)(reader_u32(body) & INT32_MAX);
    }
    return true;
}

static bool take_v1(reader_t *body, void *item)
{
    v1_record_t *old = item;
    record_t *record = &old->record;
    take_level(body, &record->key);
    record->key.physics_version = 1;
    record->was_in_v1 = true;
    record->v1_tuning = record->key.league.tuning;
    record->key.league.tuning = record->v1_tuning ? LEAGUE_UNKNOWN : 0;
    record->ticks = (int32_t)reader_u32(body);
    old->collected = reader_u32(body);
    old->collectable_count = reader_u8(body);
    old->best_height = (fix16_t)reader_u32(body);
    return record->ticks >= 0 && old->best_height >= 0 && take_splits(body, record);
}

static bool take_time(reader_t *body, void *item)
{
    record_t *record = item;
    take_level(body, &record->key);
    record->key.physics_version = reader_u32(body);
    record->ticks = (int32_t)reader_u32(body);
    record->was_in_v1 = reader_u8(body) != 0;
    record->v1_tuning = reader_u32(body);
    return record->ticks > 0 && take_splits(body, record);
}

static bool take_progress(reader_t *body, void *item)
{
    progress_t *progress = item;
    take_level(body, &progress->key);
    progress->key.physics_version = reader_u32(body);
    progress->revision = reader_u32(body);
    progress->collected = (int32_t)(reader_u32(body) % (LEVEL_MAX_ENTITIES + 1));
    progress->collectable_count = reader_u8(body);
    progress->best_height = (fix16_t)reader_u32(body);
    progress->has_v1_stars = reader_u8(body) != 0;
    progress->unnamed_stars = reader_u32(body);
    return progress->best_height >= 0 && stars_take(&progress->stars, body);
}

static bool take_entries(records_t *records, stored_t *stored, const char *name, report_t *report)
{
    const struct {
        buffer_t *list;
        size_t size;
        bool (*take)(reader_t *body, void *item);
    } kinds[] = {
        [ENTRY_V1] = {&records->v1, sizeof(v1_record_t), take_v1},
        [ENTRY_TIME] = {&records->times, sizeof(record_t), take_time},
        [ENTRY_PROGRESS] = {&records->progress, sizeof(progress_t), take_progress},
    };
    reader_t *body = &stored->body;
    take_name(body, records->last_level);
    bool good = true;
    while (good && !body->failed && body->left > 0) {
        size_t kind = stored->version == 1 ? ENTRY_V1 : reader_u8(body);
        good = kind < COUNT_OF(kinds);
        if (good && kinds[kind].list->size / kinds[kind].size == RECORDS_MAX)
            return report_error(report, name, 0, "it may hold %d records at most", RECORDS_MAX);
        void *item = good ? buffer_grow(kinds[kind].list, kinds[kind].size) : NULL;
        good = item && kinds[kind].take(body, item);
    }
    /* An empty record is kept as the sign that its player had release 0.1. */
    v1_record_t *sign = stored->version == 1 && records->v1.size == 0
                            ? (void *)buffer_grow(&records->v1, sizeof *sign)
                            : NULL;
    if (sign)
        sign->record.key = (record_key_t){FIRST_LEVEL, .physics_version = 1};
    return (good && !body->failed) ||
           report_error(report, name, 0, "this file of records is damaged");
}

bool records_open(records_t *records, const char *name, const buffer_t *file, report_t *report)
{
    stored_t stored;
    if (stored_open(&stored, &FORMAT, name, file->data, file->size, report) &&
        take_entries(records, &stored, name, report))
        return true;
    records_free(records);
    return false;
}
