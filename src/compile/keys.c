#include "compile/keys.h"

#include "compile/scanner.h"
#include "config/value.h"
#include "level/level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHANNEL_MAX 255
#define HEX_DIGITS 6

const map_key_t *keys_find(job_t *job, const map_entity_t *entity, const char *name)
{
    const map_key_t *last = map_key(entity, name);
    for (const map_key_t *key = entity->keys.items; last && key < last; key++)
        if (strcmp(key->name, name) == 0 && strcmp(key->value, last->value) != 0)
            job_fail(job, last->line,
                     "\"%s\" is \"%.64s\" here and \"%.64s\" on line %d; remove one", name,
                     last->value, key->value, key->line);
    return last;
}

/* Keys are typed by hand, so `5,200` may well mean 5200. */
static void refuse_ambiguous(job_t *job, const map_key_t *key, const char *number)
{
    char word[VALUE_NUMBER_SIZE];
    fix16_t unused = 0;
    (void)snprintf(word, sizeof word, "%.*s", (int)strcspn(number, " \t"), number);
    if (value_parse_number(word, &unused) == NUMBER_AMBIGUOUS)
        job_fail(job, key->line, "`%s` in \"%s\" is ambiguous: drop the comma, or make it a point",
                 word, key->name);
}

bool keys_numbers(job_t *job, const map_entity_t *entity, const char *name, int count, double limit,
                  double *values)
{
    const map_key_t *key = keys_find(job, entity, name);
    const char *at = key ? key->value + strspn(key->value, " \t") : "";
    if (!*at)
        return false;
    int found = 0;
    for (const char *start = at; found < count && scan_number(&at, &values[found]); start = at) {
        refuse_ambiguous(job, key, start);
        if (fabs(values[found++]) > limit)
            job_fail(job, key->line, "\"%s\" is \"%.64s\", which is past the limit of %g", name,
                     key->value, limit);
        at += strspn(at, " \t");
    }
    if (found < count || *at)
        job_fail(job, key->line, "\"%s\" is \"%.64s\"; it should be %d number%s", name, key->value,
                 count, count == 1 ? "" : "s with spaces between");
    return true;
}

double keys_number(job_t *job, const map_entity_t *entity, const char *name, double fallback,
                   double low, double high)
{
    double value = 0;
    if (!keys_numbers(job, entity, name, 1, FAR_AWAY, &value))
        return fallback;
    if (value < low || value > high)
        job_fail(job, map_key(entity, name)->line, "\"%s\" is %g; it should be from %g to %g", name,
                 value, low, high);
    return value;
}

uint32_t keys_colour(job_t *job, const map_entity_t *entity, const char *name, uint32_t fallback)
{
    const map_key_t *key = keys_find(job, entity, name);
    const char *hex = key && key->value[0] == '#' ? key->value + 1 : "";
    if (strlen(hex) == HEX_DIGITS && strspn(hex, "0123456789abcdefABCDEF") == HEX_DIGITS)
        return (uint32_t)strtoul(hex, NULL, 16);
    point_t value;
    return keys_numbers(job, entity, name, 3, CHANNEL_MAX, value.axis)
               ? keys_as_colour(job, key, value)
               : fallback;
}

int keys_count_words(const map_entity_t *entity, const char *name)
{
    int count = 0;
    for (const char *at = map_value(entity, name); at[strspn(at, " \t")]; count++) {
        at += strspn(at, " \t");
        at += strcspn(at, " \t");
    }
    return count;
}

uint32_t keys_as_colour(job_t *job, const map_key_t *key, point_t value)
{
    if (value.x <= 1 && value.y <= 1 && value.z <= 1)
        value = point_scale(value, CHANNEL_MAX);
    uint32_t colour = 0;
    for (int i = 0; i < 3; i++) {
        if (value.axis[i] < 0)
            job_fail(job, key->line, "\"%s\" cannot have a negative part", key->name);
        colour = colour << 8 | (uint32_t)real_round(real_min(value.axis[i], CHANNEL_MAX));
    }
    return colour;
}

point_t keys_origin(job_t *job, const map_entity_t *entity)
{
    point_t origin = point(0, 0, 0);
    keys_numbers(job, entity, "origin", 3, LEVEL_EXTENT, origin.axis);
    return origin;
}

point_t colour_to_point(uint32_t colour)
{
    return point_scale(point(colour >> 16, colour >> 8 & CHANNEL_MAX, colour & CHANNEL_MAX),
                       1.0 / CHANNEL_MAX);
}
