#include "compile/wiring.h"

#include "compile/keys.h"

#include <ctype.h>
#include <string.h>

#define MOST_RELAYS 32 /* in a row; what lies further on is taken to be out of reach */

uint32_t wiring_name(wiring_t *wiring, const map_entity_t *entity, const char *key)
{
    const map_key_t *found = keys_find(wiring->job, entity, key);
    size_t length = found ? strlen(found->value) : 0;
    if (length == 0)
        return 0;
    char lower[LEVEL_MAX_STRING_LENGTH + 1];
    length = length < sizeof lower ? length : sizeof lower;
    for (size_t i = 0; i < length; i++)
        lower[i] = (char)tolower((unsigned char)found->value[i]);
    uint32_t number = 1 + job_number(wiring->job, &wiring->numbers, lower, length);
    if (number == wiring->names.count)
        LIST_ADD(wiring->job, wiring->names, (name_t){0});
    return number;
}

static name_t *name_in(wiring_t *wiring, const map_entity_t *entity, const char *key)
{
    uint32_t number = wiring_name(wiring, entity, key);
    return &wiring->names.items[number];
}

/* A train's target is its path. A relay or a counter only passes on what reaches it. */
static bool sets_off_its_target(wiring_t *wiring, const map_entity_t *entity)
{
    const entity_class_t *class = entity_class_of(entity);
    if (!class || (class->kind != ENTITY_SWITCH && class->kind != ENTITY_MOVER) ||
        entity_class_is(entity, "func_train"))
        return false;
    return class->role != CLASS_POINT || name_in(wiring, entity, "targetname")->is_live;
}

static void find_live_names(wiring_t *wiring)
{
    const map_t *map = wiring->map;
    bool *is_counted = JOB_NEW(wiring->job, bool, map->count);
    bool has_grown = true;
    for (int round = 0; has_grown && round < MOST_RELAYS; round++) {
        has_grown = false;
        for (uint32_t i = 0; i < map->count; i++) {
            if (is_counted[i] || !sets_off_its_target(wiring, &map->items[i]))
                continue;
            name_t *target = name_in(wiring, &map->items[i], "target");
            target->live_sources++;
            target->is_live = target != wiring->names.items;
            is_counted[i] = has_grown = true;
        }
    }
}

wiring_t wiring_read(job_t *job, const map_t *map)
{
    wiring_t wiring = {job, map, .numbers = {.slot_count = 0}};
    LIST_ADD(job, wiring.names, (name_t){0});
    for (uint32_t i = map->count; i-- > 0;) {
        const map_entity_t *entity = &map->items[i];
        if (map_key(entity, "origin"))
            name_in(&wiring, entity, "targetname")->first = entity;
        name_in(&wiring, entity, "targetname")->is_used = true;
        name_in(&wiring, entity, "target")->is_targeted = true;
    }
    find_live_names(&wiring);
    wiring.names.items[0] = (name_t){0};
    return wiring;
}

bool wiring_waits(wiring_t *wiring, const map_entity_t *entity)
{
    const name_t *name = name_in(wiring, entity, "targetname");
    return name != wiring->names.items && (name->is_live || !name->is_targeted);
}

void wiring_warn_of_loose_ends(wiring_t *wiring, const map_entity_t *entity, const entity_t *made)
{
    job_t *job = wiring->job;
    const name_t *names = wiring->names.items;
    if (made->target && !names[made->target].is_used)
        report_warning(job->report, job->name, map_key(entity, "target")->line,
                       "nothing has the targetname \"%.64s\", so this sets nothing off",
                       map_value(entity, "target"));
    if (made->name && !made->flags && !names[made->name].is_targeted &&
        map_key(entity, "targetname"))
        report_warning(job->report, job->name, map_key(entity, "targetname")->line,
                       "nothing has the target \"%.64s\", so this is never set off",
                       map_value(entity, "targetname"));
}

const map_entity_t *wiring_destination(wiring_t *wiring, const map_entity_t *entity)
{
    const name_t *name = name_in(wiring, entity, "target");
    const char *class = map_value(entity, "classname");
    if (name == wiring->names.items)
        job_fail(wiring->job, entity->line, "this %s leads nowhere; give it a \"target\"", class);
    if (!name->first)
        job_fail(wiring->job, map_key(entity, "target")->line,
                 "this %s leads nowhere: no point has the targetname \"%.64s\"", class,
                 map_value(entity, "target"));
    return name->first;
}
