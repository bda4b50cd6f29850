#include "save/snapshot.h"

#include "base/stored.h"
#include "input/settings.h"

#include <string.h>

static const stored_format_t FORMAT = {.magic = "HHST", .noun = SNAPSHOT_NAME, .version = 2};

enum {
    V1_RANKED = 1 << 2,
    LONGEST_PAUSE = TICKS_PER_SECOND * FULL_GAME_SPEED,
};

_Static_assert(STORED_HEADER_BYTES + sizeof(snapshot_t) <= SNAPSHOT_BYTES,
               "a snapshot must fit its fixed size");

bool snapshot_write(const snapshot_t *snapshot, uint8_t bytes[SNAPSHOT_BYTES])
{
    buffer_t file = {0};
    stored_begin(&file, &FORMAT);
    if (snapshot->flags & SNAPSHOT_IN_PLAY) {
        buffer_put_u32(&file, snapshot->flags);
        buffer_put_words(&file, &snapshot->counts, sizeof snapshot->counts);
        buffer_put(&file, snapshot->level, strlen(snapshot->level));
        buffer_grow(&file, LISTING_NAME_SIZE - strlen(snapshot->level));
        bookmark_put(&snapshot->bookmark, &file);
    }
    buffer_grow(&file, SNAPSHOT_BYTES - file.size);
    stored_end(&file);
    bool whole = !file.failed;
    if (whole)
        memcpy(bytes, file.data, SNAPSHOT_BYTES);
    buffer_free(&file);
    return whole;
}

static bool take_counts_and_level(snapshot_t *snapshot, reader_t *body)
{
    reader_words(body, &snapshot->counts, sizeof snapshot->counts);
    const uint8_t *level = reader_take(body, LISTING_NAME_SIZE);
    if (!level || level[LISTING_NAME_SIZE - 1] != 0)
        return false;
    memcpy(snapshot->level, level, LISTING_NAME_SIZE);
    uint32_t buttons = snapshot->counts.held | snapshot->counts.spent | snapshot->counts.unread;
    return snapshot->counts.finished_ticks >= 0 &&
           snapshot->counts.speed_credit >= -LONGEST_PAUSE &&
           snapshot->counts.speed_credit < FULL_GAME_SPEED && buttons < ACTION_BIT(ACTION_COUNT);
}

static bool take_v1(snapshot_t *snapshot, reader_t *body)
{
    standing_t *standing = &snapshot->bookmark.standing;
    uint32_t tuning = reader_u32(body);
    vec3_t refuge;
    reader_words(body, &refuge, sizeof refuge);
    if (!take_counts_and_level(snapshot, body) || !bookmark_take_v1_sim(&snapshot->bookmark, body))
        return false;
    standing->league.tuning = tuning;
    standing->ranked = (snapshot->flags & V1_RANKED) != 0;
    standing->refuge = refuge;
    return vec3_is_near(refuge, VEC3_ZERO, LEVEL_EXTENT * FIX_ONE);
}

static bool take_v2(snapshot_t *snapshot, reader_t *body)
{
    return take_counts_and_level(snapshot, body) && bookmark_take(&snapshot->bookmark, body);
}

bool snapshot_open(snapshot_t *snapshot, const uint8_t *bytes, size_t size, report_t *report)
{
    stored_t stored;
    if (!stored_open(&stored, &FORMAT, SNAPSHOT_NAME, bytes, size, report))
        return false;
    snapshot->flags = reader_u32(&stored.body);
    return (stored.version == 1 ? take_v1 : take_v2)(snapshot, &stored.body) ||
           report_error(report, SNAPSHOT_NAME, 0, "this save state is damaged");
}
