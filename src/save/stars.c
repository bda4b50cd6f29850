#include "save/stars.h"

#include "base/checksum.h"

#include <string.h>

uint32_t lasting_name(const level_t *level, const entity_t *entity)
{
    const char *name = level_string(level, entity->text);
    return name[0] ? checksum_crc32(name, strlen(name)) | 1 : 0;
}

static star_t star_of(const level_t *level, int32_t entity)
{
    return (star_t){lasting_name(level, &level->entities.items[entity]),
                    level->entities.items[entity].origin};
}

static bool is_star(const level_t *level, int32_t entity)
{
    return level->entities.items[entity].kind == ENTITY_COLLECTABLE;
}

static bool add(stars_t *stars, const star_t *star)
{
    for (int32_t i = 0; i < stars->count; i++)
        if (memcmp(&stars->items[i], star, sizeof *star) == 0)
            return false;
    bool had_room = stars->count < STARS_MAX;
    if (!had_room)
        memmove(stars->items, stars->items + 1, (size_t)--stars->count * sizeof *star);
    stars->items[stars->count++] = *star;
    return had_room;
}

bool stars_add(stars_t *stars, const level_t *level, const marks_t *marks)
{
    bool has_grown = false;
    for (int32_t i = 0; i < marks->used * 32 && level_has_thing(level, i); i++) {
        if (!is_star(level, i) || !marks_has(marks, i))
            continue;
        const star_t star = star_of(level, i);
        has_grown |= add(stars, &star);
    }
    return has_grown;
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

int32_t stars_mark(const stars_t *stars, const level_t *level, marks_t *marks)
{
    for (const star_t *found = stars->items; found < stars->items + stars->count; found++) {
        fix16_t least = INT32_MAX;
        int32_t likest = ENTITY_NONE;
        for (int32_t i = 0; level_has_thing(level, i); i++) {
            if (!is_star(level, i))
                continue;
            const star_t star = star_of(level, i);
            if (unlikeness(found, &star) < least) {
                least = unlikeness(found, &star);
                likest = i;
            }
        }
        if (likest != ENTITY_NONE)
            marks_add(marks, likest);
    }
    int32_t count = 0;
    for (int32_t i = 0; level_has_thing(level, i); i++)
        count += is_star(level, i) && marks_has(marks, i);
    return count;
}

marks_t stars_v1_marks(uint32_t bits, const level_t *level)
{
    marks_t marks = {0};
    for (int32_t i = 0; bits && level_has_thing(level, i); i++) {
        if (is_star(level, i) && bits % 2)
            marks_add(&marks, i);
        bits >>= is_star(level, i);
    }
    return marks;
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
