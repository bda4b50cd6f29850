#include "game/records.h"

#include "base/stored.h"

#include <string.h>

static const stored_format_t FORMAT = {.magic = "HHRC", .noun = "file of records", .version = 1};

static size_t count_of(const records_t *records)
{
    return records->list.size / sizeof(record_t);
}

static record_t *record_at(const records_t *records, size_t index)
{
    return (record_t *)(void *)records->list.data + index;
}

record_t *records_find(const records_t *records, const char *level, league_t league)
{
    for (size_t i = 0; i < count_of(records); i++) {
        record_t *record = record_at(records, i);
        if (record->league.tuning == league.tuning && record->league.assisted == league.assisted &&
            strcmp(record->level, level) == 0)
            return record;
    }
    return NULL;
}

record_t *records_find_or_add(records_t *records, const char *level, league_t league)
{
    record_t *record = records_find(records, level, league);
    if (record || count_of(records) == RECORDS_MAX)
        return record;
    record = (void *)buffer_grow(&records->list, sizeof *record);
    if (record) {
        record->league = league;
        (void)snprintf(record->level, sizeof record->level, "%s", level);
    }
    return record;
}

static void put_name(buffer_t *file, const char *name)
{
    buffer_put_u8(file, (uint8_t)strlen(name));
    buffer_put(file, name, strlen(name));
}

void records_write(const records_t *records, buffer_t *file)
{
    stored_begin(file, &FORMAT);
    put_name(file, records->last_level);
    for (size_t i = 0; i < count_of(records); i++) {
        const record_t *record = record_at(records, i);
        put_name(file, record->level);
        buffer_put_u32(file, record->league.tuning);
        buffer_put_u8(file, (uint8_t)record->league.assisted);
        buffer_put_u32(file, record->level_hash);
        buffer_put_u32(file, (uint32_t)record->ticks);
        buffer_put_u32(file, record->collected);
        buffer_put_u8(file, (uint8_t)record->collectable_count);
        buffer_put_u32(file, (uint32_t)record->best_height);
        buffer_put_u8(file, (uint8_t)record->split_count);
        for (int32_t j = 0; j < record->split_count; j++) {
            buffer_put_u16(file, (uint16_t)record->splits[j].entity);
            buffer_put_u32(file, (uint32_t)record->splits[j].ticks);
        }
    }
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

static bool take_record(reader_t *body, record_t *record)
{
    take_name(body, record->level);
    record->league.tuning = reader_u32(body);
    record->league.assisted = reader_u8(body) != 0;
    record->level_hash = reader_u32(body);
    record->ticks = (int32_t)reader_u32(body);
    record->collected = reader_u32(body);
    record->collectable_count = reader_u8(body);
    record->best_height = (fix16_t)reader_u32(body);
    record->split_count = reader_u8(body);
    if (record->ticks < 0 || record->best_height < 0 || record->split_count > RACE_MAX_CHECKPOINTS)
        return false;
    for (int32_t i = 0; i < record->split_count; i++) {
        record->splits[i].entity = reader_u16(body);
        record->splits[i].ticks = (int32_t)(reader_u32(body) & INT32_MAX);
    }
    return !body->failed;
}

bool records_open(records_t *records, const char *name, const buffer_t *file, report_t *report)
{
    stored_t stored;
    if (!stored_open(&stored, &FORMAT, name, file->data, file->size, report))
        return false;
    take_name(&stored.body, records->last_level);
    bool good = !stored.body.failed;
    while (good && stored.body.left > 0) {
        if (count_of(records) == RECORDS_MAX) {
            records_free(records);
            return report_error(report, name, 0, "it may hold %d records at most", RECORDS_MAX);
        }
        record_t *record = (void *)buffer_grow(&records->list, sizeof *record);
        good = record && take_record(&stored.body, record);
    }
    if (!good)
        records_free(records);
    return good || report_error(report, name, 0, "this file of records is damaged");
}

void records_free(records_t *records)
{
    buffer_free(&records->list);
    *records = (records_t){0};
}
