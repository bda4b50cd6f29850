#include "compile/spelling.h"

#include "base/name.h"
#include "compile/entity_classes.h"
#include "compile/keys.h"
#include "compile/numbering.h"
#include "config/value.h"

#include <stdio.h>
#include <string.h>

#define PLAIN_SIZE 64
#define NEAR_MISS 2 /* letters */
#define STRAIGHT_UP (-90)

/* With no underscores, hyphens or spaces, and with `colour` as `color`. */
static void make_plain(char plain[PLAIN_SIZE], const char *name)
{
    int length = 0;
    for (const char *at = name; *at && length < PLAIN_SIZE - 1; at++) {
        bool is_silent_u = at - name >= 4 && strncmp(at - 4, "colour", strlen("colour")) == 0;
        if (!strchr("_- ", *at) && !is_silent_u)
            plain[length++] = *at;
    }
    plain[length] = 0;
}

/* The class's own name for a key, or NULL. */
static const char *known_as(const entity_class_t *class, const char *name)
{
    char plain[PLAIN_SIZE], known[PLAIN_SIZE];
    make_plain(plain, name);
    for (int i = 0; i < CLASS_MAX_KEYS && class->keys[i]; i++) {
        make_plain(known, class->keys[i]);
        if (strcmp(plain, known) == 0)
            return class->keys[i];
    }
    return NULL;
}

static void warn_of_rival(job_t *job, const map_key_t *lost, const map_key_t *kept)
{
    report_warning(job->report, job->name, lost->line,
                   "\"%.64s\" is not read, since \"%s\" on line %d says otherwise; remove one",
                   lost->name, kept->name, kept->line);
}

static void rename_keys(job_t *job, map_entity_t *entity, const entity_class_t *class)
{
    for (uint32_t i = 0; i < entity->keys.count; i++) {
        map_key_t *key = &entity->keys.items[i];
        const char *name = known_as(class, key->name);
        const map_key_t *rival = name ? map_key(entity, name) : NULL;
        if (name && !rival)
            key->name = name;
        else if (rival && strcmp(key->name, name) != 0 && strcmp(key->value, rival->value) != 0)
            warn_of_rival(job, key, rival);
    }
}

/* `angles` is a pitch, a yaw and a roll. An editor leaves an `angle` of 0 beside it. */
static void take_angles(job_t *job, map_entity_t *entity)
{
    const char *name = map_key(entity, "angles") ? "angles" : "mangle";
    point_t angles;
    if (!keys_numbers(job, entity, name, 3, FAR_AWAY, angles.axis))
        return;
    const double yaw = angles.x == STRAIGHT_UP    ? -1
                       : angles.x == -STRAIGHT_UP ? -2
                                                  : fmod(fmod(angles.y, 360) + 360, 360);
    const double angle = keys_number(job, entity, "angle", 0, -FAR_AWAY, FAR_AWAY);
    if (angle == 0)
        map_set_numbers(job, entity, "angle", &yaw, 1);
    else if (fmod(angle - yaw, 360) != 0)
        warn_of_rival(job, map_key(entity, name), map_key(entity, "angle"));
}

/* Editors and other compilers keep their own keys behind an underscore. */
static bool is_harmless(const entity_class_t *class, const map_key_t *key)
{
    static const char *const names[] = {"classname", "origin", "targetname", "mapversion", "wad"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(key->name, names[i]) == 0)
            return true;
    const bool is_turn = strcmp(key->name, "angles") == 0 || strcmp(key->name, "mangle") == 0;
    return key->name[0] == '_' || key->value[strspn(key->value, "0 ")] == 0 ||
           known_as(class, is_turn ? "angle" : key->name);
}

static const char *near_miss(const entity_class_t *class, const char *name)
{
    const char *nearest = NULL;
    int least = NEAR_MISS + 1;
    for (int i = 0; i < CLASS_MAX_KEYS && class->keys[i]; i++) {
        int distance = value_spelling_distance(name, class->keys[i]);
        nearest = distance < least ? class->keys[i] : nearest;
        least = int_min(least, distance);
    }
    return nearest;
}

typedef struct {
    numbering_t seen;
    char names[REPORT_MAX_LENGTH / 2];
    int first_line;
} unknown_t;

static void note_unknown(job_t *job, unknown_t *unknown, const entity_class_t *class,
                         const map_key_t *key)
{
    const uint32_t known = unknown->seen.keys.count;
    const size_t used = strlen(unknown->names);
    if (used == sizeof unknown->names - 1 ||
        job_number(job, &unknown->seen, key->name, strlen(key->name)) < known)
        return;
    const char *nearest = near_miss(class, key->name);
    (void)snprintf(unknown->names + used, sizeof unknown->names - used, "%s\"%.64s\" of %s%s%s%s",
                   used ? ", " : "", key->name, class->name, nearest ? " (the nearest is \"" : "",
                   nearest ? nearest : "", nearest ? "\")" : "");
    unknown->first_line = unknown->first_line ? unknown->first_line : key->line;
}

void spelling_settle(job_t *job, map_t *map)
{
    unknown_t unknown = {0};
    bool has_told_of_text = false;
    for (uint32_t i = 0; i < map->count; i++) {
        map_entity_t *entity = &map->items[i];
        const entity_class_t *class = entity_class_of(entity);
        if (!class)
            continue;
        rename_keys(job, entity, class);
        if (!name_is_utf8(map_value(entity, "message")) && !has_told_of_text) {
            has_told_of_text = true;
            report_warning(job->report, job->name, map_key(entity, "message")->line,
                           "this message has letters that cannot be read; save the map as UTF-8");
        }
        if (known_as(class, "angle") && !known_as(class, "angles"))
            take_angles(job, entity);
        for (uint32_t j = 0; j < entity->keys.count; j++)
            if (!is_harmless(class, &entity->keys.items[j]))
                note_unknown(job, &unknown, class, &entity->keys.items[j]);
    }
    if (unknown.first_line)
        report_warning(job->report, job->name, unknown.first_line,
                       "unknown keys are not read: %s%s", unknown.names,
                       strlen(unknown.names) == sizeof unknown.names - 1 ? "..." : "");
}
