#include "save/stars.h"

#include "base/checksum.h"

#include <string.h>

uint32_t lasting_name(const level_t *level, const entity_t *entity)
{
    const char *name = level_string(level, entity->text);
    return name[0] ? checksum_crc32(name, strlen(name)) | 1 : 0;
}

/* In the order of race_t's bits. */
static stars_t stars_of(const level_t *level)
{
    stars_t stars = {0};
    for (uint32_t i = 0; i < level->entities.count && stars.count < RACE_MAX_COLLECTABLES; i++) {
        const entity_t *entity = &level->entities.items[i];
        if (entity->kind == ENTITY_COLLECTABLE)
            stars.items[stars.count++] = (star_t){lasting_name(level, entity), entity->origin};
    }
    return stars;
}

static void add(stars_t *stars, const star_t *star)
{
    for (int32_t i = 0; i < stars->count; i++)
        if (memcmp(&stars->items[i], star, sizeof *star) == 0)
            return;
    if (stars->count == STARS_MAX)
        memmove(stars->items, stars->items + 1, (size_t)--stars->count * sizeof *star);
    stars->items[stars->count++] = *star;
}

void stars_add(stars_t *stars, const level_t *level, uint32_t collected)
{
    stars_t all = stars_of(level);
    for (int32_t i = 0; i < all.count; i++)
        if (collected >> i & 1)
            add(stars, &all.items[i]);
}

void stars_merge(stars_t *stars, const stars_t *others)
{
    for (int32_t i = 0; i < others->count; i++)
        add(stars, &others->items[i]);
}

/* Less is more alike; INT32_MAX is another star. Stars that share a name go by their places. */
static fix16_t unlikeness(const star_t *a, const star_t *b)
{
    bool is_near = vec3_is_near(a->place, b->place, STAR_MAY_MOVE);
    fix16_t distance = is_near ? vec3_length(vec3_sub(a->place, b->place)) : 2 * STAR_MAY_MOVE;
    if (a->name && a->name == b->name)
        return distance - 4 * STAR_MAY_MOVE;
    return is_near ? distance : INT32_MAX;
}

uint32_t stars_collected(const stars_t *stars, const level_t *level)
{
    stars_t all = stars_of(level);
    uint32_t collected = 0;
    for (const star_t *found = stars->items; found < stars->items + stars->count; found++) {
        fix16_t least = INT32_MAX;
        uint32_t bit = 0;
        for (int32_t i = 0; i < all.count; i++) {
            if (unlikeness(found, &all.items[i]) < least) {
                least = unlikeness(found, &all.items[i]);
                bit = 1U << i;
            }
        }
        collected |= bit;
    }
    return collected;
}

void stars_put(const stars_t *stars, buffer_t *file)
{
    buffer_put_u8(file, (uint8_t)stars->count);
    buffer_put_words(file, stars->items, (size_t)stars->count * sizeof(star_t));
}

bool stars_take(stars_t *stars, reader_t *body)
{
    int32_t count = reader_u8(body);
    if (count > STARS_MAX)
        return false;
    stars->count = count;
    reader_words(body, stars->items, (size_t)count * sizeof(star_t));
    return !body->failed;
}
