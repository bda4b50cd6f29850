#include "level/machinery.h"

#include "level/journey.h"

#define PARKED (-1)

static const mover_t *mover_of(const level_t *level, const entity_t *entity)
{
    return entity->kind == ENTITY_MOVER ? level_mover(level, entity->mover) : NULL;
}

void machinery_start(machinery_t *machinery, const level_t *level)
{
    *machinery = (machinery_t){.timer_count = level->world.timer_count};
    for (int32_t i = 0; level_seek(level, THING_IS_WIRED, &i); i++)
        if (level->entities.items[i].flags & ENTITY_PARKED)
            machinery->timers[level->entities.items[i].timer] = PARKED;
}

/* A door that is closing opens again from where it is. */
static int32_t slide_again(const mover_t *mover, const entity_t *entity, int32_t timer,
                           bool by_name)
{
    const int32_t closes_at = mover->travel + entity->wait;
    if (timer == PARKED)
        return by_name ? closes_at : PARKED;
    if (timer > closes_at)
        return entity->flags & ENTITY_BY_TOUCH ? timer
                                               : int_max(closes_at + mover->travel - timer, 1);
    if (entity->flags & ENTITY_TOGGLES && by_name)
        return closes_at + int_max(mover->travel - timer, 1);
    return entity->flags & ENTITY_BY_TOUCH ? timer : int_min(timer, int_max(mover->travel, 2));
}

static void set_off(machinery_t *machinery, const level_t *level, const entity_t *entity,
                    bool by_name)
{
    int32_t *timer = &machinery->timers[entity->timer];
    const mover_t *mover = mover_of(level, entity);
    if (entity->timer == 0)
        return;
    if (mover && mover->motion == MOTION_SLIDE && *timer != 0)
        *timer = slide_again(mover, entity, *timer, by_name);
    else if (*timer <= 0)
        *timer = 1 - *timer < entity->count ? *timer - 1 : 1;
}

void machinery_set_off(machinery_t *machinery, const level_t *level, const entity_t *entity)
{
    set_off(machinery, level, entity, false);
}

void machinery_hold_back(machinery_t *machinery, const entity_t *entity)
{
    int32_t *timer = &machinery->timers[entity->timer];
    *timer = int_min(*timer, entity->delay + int_max(entity->wait - CRUMBLE_RISE, 1));
}

/* Gives the timer from which this tick goes on: 0 once its work is done. */
static int32_t wind_back(const level_t *level, int32_t index, int32_t timer)
{
    const entity_t *entity = &level->entities.items[index];
    const mover_t *mover = mover_of(level, entity);
    if (mover && mover->motion == MOTION_PATH) {
        const journey_t *journey = &level->journeys[index];
        return timer <= journey->end + entity->delay + 1 ? timer
               : journey->loop < journey->end            ? timer - (journey->end - journey->loop)
                                                         : journey->end + entity->delay + 2;
    }
    if (entity->wait == INSTANTS_FOR_EVER && timer < INSTANTS_FOR_EVER)
        return int_min(timer, INSTANTS_FOR_EVER / 2);
    int32_t length = !mover                          ? entity->wait
                     : mover->motion == MOTION_SLIDE ? 2 * mover->travel + entity->wait
                                                     : entity->delay + entity->wait;
    return timer > int_max(length, entity->delay + 1) ? 0 : timer;
}

static void set_off_targets(machinery_t *machinery, const level_t *level, const entity_t *source)
{
    for (int32_t i = 0; level_has_thing(level, i); i++)
        if (level->entities.items[i].name == source->target)
            set_off(machinery, level, &level->entities.items[i], true);
}

void machinery_tick(machinery_t *machinery, const level_t *level, fix16_t time_scale)
{
    /* Targets are set off before any timer moves, so the entities' order does not matter. */
    for (int32_t i = 0; level_seek(level, THING_IS_WIRED, &i); i++) {
        const entity_t *entity = &level->entities.items[i];
        if (entity->target && machinery_has_begun(machinery, entity, entity->delay))
            set_off_targets(machinery, level, entity);
    }
    const uint32_t passed = machinery->fraction + (uint32_t)time_scale;
    machinery->step = (int32_t)(passed / (FIX_ONE / INSTANTS_A_TICK));
    machinery->fraction = passed % (FIX_ONE / INSTANTS_A_TICK);
    machinery->clock += (uint32_t)machinery->step;
    for (int32_t i = 0; level_seek(level, THING_IS_WIRED, &i); i++) {
        int32_t *timer = &machinery->timers[level->entities.items[i].timer];
        if (*timer > 0)
            *timer = wind_back(level, i, *timer);
        if (*timer > 0)
            *timer += machinery->step;
    }
}

static placement_t place_at(const machinery_t *machinery, const level_t *level, uint32_t number,
                            int32_t ago)
{
    const mover_t *mover = level_mover(level, number);
    uint32_t timer = level->entities.items[mover->entity].timer;
    if (timer == 0)
        return placement_of(level, number, machinery->clock - (uint32_t)ago);
    const int32_t time = machinery->timers[timer];
    if (time == PARKED)
        return placement_of(level, number, (uint32_t)mover->travel);
    /* Setting it off makes its timer 1 at the end of a tick, and that must not move it yet. */
    return placement_of(level, number, (uint32_t)(time - ago > 1 ? time - ago : 0));
}

placement_t machinery_place(const machinery_t *machinery, const level_t *level, uint32_t mover)
{
    return place_at(machinery, level, mover, 0);
}

placement_t machinery_place_before(const machinery_t *machinery, const level_t *level,
                                   uint32_t mover)
{
    return place_at(machinery, level, mover, machinery->step);
}

vec3_t machinery_locate(const machinery_t *machinery, const level_t *level, int32_t index)
{
    const entity_t *entity = &level->entities.items[index];
    if (entity->kind == ENTITY_DRONE)
        return journey_place(level, index, machinery->clock);
    if (entity->mover == MOVER_NONE)
        return entity->origin;
    placement_t placement = machinery_place(machinery, level, entity->mover);
    return placement_point(&placement, entity->origin);
}
