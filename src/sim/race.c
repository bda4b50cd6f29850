#include "sim/race.h"

#include "level/refuge.h"

#define COLLECT_REACH F16(16) /* beyond the capsule */
#define FALL_OUT_DEPTH F16(256)
#define JUDGED_KINDS                                                     \
    (1U << ENTITY_FINISH | 1U << ENTITY_CHECKPOINT | 1U << ENTITY_KILL | \
     1U << ENTITY_COLLECTABLE | 1U << ENTITY_HINT | 1U << ENTITY_ZONE)

static const entity_t *entity_at(const level_t *level, int32_t index)
{
    return &level->entities.items[index];
}

int32_t race_count(const level_t *level, entity_kind_t kind)
{
    int32_t count = 0;
    for (int32_t i = 0; level_has_thing(level, i); i++)
        count += entity_at(level, i)->kind == kind;
    return count;
}

void race_check_level(const level_t *level, const char *name, report_t *report)
{
    int32_t stars = race_count(level, ENTITY_COLLECTABLE);
    if (stars > RACE_MAX_SAVED_STARS)
        report_warning(report, name, 0,
                       "there are %d collectables, and saves remember only %d; remove some",
                       (int)stars, RACE_MAX_SAVED_STARS);
}

void race_start(race_t *race, const level_t *level)
{
    *race = (race_t){
        .respawn_at = entity_at(level, 0)->origin,
        .respawn_yaw = entity_at(level, 0)->yaw,
        .collectable_count = race_count(level, ENTITY_COLLECTABLE),
        .hint = ENTITY_NONE,
        .zone = ENTITY_NONE,
    };
    (void)refuge_find(level, entity_at(level, 0), &race->respawn_at);
}

static void reach_checkpoint(race_t *race, const level_t *level, int32_t index)
{
    if (marks_has(&race->marks, index) || race->finished)
        return;
    marks_add(&race->marks, index);
    race->split_count = int_min(race->split_count + 1, RACE_MAX_SPLITS);
    race->splits[race->split_count - 1] = (split_t){index, race->ticks};
    if (refuge_find(level, entity_at(level, index), &race->respawn_at) != REFUGE_NONE)
        race->respawn_yaw = entity_at(level, index)->yaw;
    race->events |= RACE_CHECKPOINT;
}

static bool may_finish(const race_t *race, const level_t *level, const entity_t *finish)
{
    int32_t reached = 0;
    for (int32_t i = 0; level_has_thing(level, i); i++)
        reached += entity_at(level, i)->kind == ENTITY_CHECKPOINT && marks_has(&race->marks, i);
    return reached >= finish->count;
}

void race_collect(race_t *race, int32_t entity)
{
    if (marks_has(&race->marks, entity))
        return;
    marks_add(&race->marks, entity);
    race->collected++;
    race->events |= RACE_COLLECTED;
}

void race_fall(race_t *race)
{
    race->falls += race->falls < INT32_MAX && !(race->events & RACE_RESPAWNED);
    race->events |= RACE_RESPAWNED;
}

/* Of hints or zones that overlap, the one that the runner is already in stays. */
static void choose_trigger(int32_t *chosen, int32_t index, int32_t current)
{
    if (*chosen == ENTITY_NONE || index == current)
        *chosen = index;
}

bool race_is_started_by(const input_t *input)
{
    return input->move_right || input->move_forward || input->buttons & ~BUTTON_RECENTER;
}

void race_run_clock(race_t *race, const input_t *input)
{
    bool has_started = race->ticks > 0 || race_is_started_by(input);
    if (has_started && !race->finished && race->ticks < INT32_MAX)
        race->ticks++;
}

void race_tick(race_t *race, const level_t *level, const passing_t *passing)
{
    const box_t reach = box_grown(passing->box, COLLECT_REACH);
    int32_t hint = ENTITY_NONE, zone = ENTITY_NONE;
    bool fell =
        passing->to.z < level->world.bounds.min.z - FALL_OUT_DEPTH ||
        trace_liquid(level, passing->shape, passing->from, vec3_sub(passing->to, passing->from)) &
            SURFACE_KILL;
    race->events = 0;

    for (int32_t i = 0; level_seek(level, JUDGED_KINDS, &i); i++) {
        const entity_t *entity = entity_at(level, i);
        if (!box_overlaps(&entity->bounds, &reach) ||
            (entity->kind != ENTITY_COLLECTABLE && !passing_meets(passing, level, entity)))
            continue;
        if (entity->kind == ENTITY_FINISH && !race->finished) {
            race->finished = may_finish(race, level, entity);
            race->events |= race->finished ? RACE_FINISHED : RACE_TOO_EARLY;
        } else if (entity->kind == ENTITY_CHECKPOINT) {
            reach_checkpoint(race, level, i);
        } else if (entity->kind == ENTITY_KILL) {
            fell = true;
        } else if (entity->kind == ENTITY_COLLECTABLE) {
            race_collect(race, i);
        } else if (entity->kind == ENTITY_HINT) {
            choose_trigger(&hint, i, race->hint);
        } else if (entity->kind == ENTITY_ZONE) {
            choose_trigger(&zone, i, race->zone);
        }
    }

    if (hint != race->hint && hint != ENTITY_NONE)
        race->events |= RACE_NEW_HINT;
    race->hint = hint;
    if (zone != race->zone && zone != ENTITY_NONE) {
        race->zone = zone;
        race->events |= RACE_NEW_ZONE;
    }
    if (fell)
        race_fall(race);
}

int32_t splits_find(const split_t *splits, int32_t count, int32_t entity)
{
    for (int32_t i = 0; i < count; i++)
        if (splits[i].entity == entity)
            return splits[i].ticks;
    return -1;
}

const ambience_t *race_ambience(const race_t *race, const level_t *level)
{
    return race->zone == ENTITY_NONE ? &level->world.ambience
                                     : &entity_at(level, race->zone)->ambience;
}

fix16_t race_height(const level_t *level, fix16_t z)
{
    int64_t height = (int64_t)z - entity_at(level, 0)->origin.z;
    return (fix16_t)(height < 0 ? 0 : height > INT32_MAX ? INT32_MAX : height);
}
