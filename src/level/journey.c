#include "level/journey.h"

typedef struct {
    const entity_t *entities;
    journey_leg_t *legs; /* NULL while they are only counted */
    int32_t *arrivals;   /* at each corner, plus one, on the journey that is being planned */
    int32_t leg_count;
} planner_t;

static bool travels(const entity_t *entity)
{
    return (entity->kind == ENTITY_DRONE || entity->kind == ENTITY_MOVER) && entity->speed > 0;
}

/* Halved, since the whole way might not fit. */
static int32_t travel_time(vec3_t from, vec3_t to, fix16_t speed)
{
    vec3_t half = vec3_sub(vec3_scale(to, FIX_HALF), vec3_scale(from, FIX_HALF));
    int64_t time =
        ((int64_t)vec3_length(half) * 2 * (int64_t)INSTANTS_A_SECOND + speed / 2) / speed;
    return time < INSTANTS_FOR_EVER ? (int32_t)time : INSTANTS_FOR_EVER;
}

static void add_leg(planner_t *planner, journey_t *journey, vec3_t from, vec3_t to, int32_t length)
{
    if (length == 0)
        return;
    if (planner->legs)
        planner->legs[planner->leg_count] = (journey_leg_t){from, to, journey->end, length};
    planner->leg_count++;
    journey->leg_count++;
    journey->end += length;
}

/* A train begins on its first corner, and waits there only when it comes round again. */
static journey_t plan(planner_t *planner, const entity_t *traveller)
{
    journey_t journey = {planner->legs ? planner->legs + planner->leg_count : NULL, 0, -1, 0};
    vec3_t here = traveller->origin;
    int32_t next = traveller->next;
    if (traveller->kind == ENTITY_MOVER && next != ENTITY_NONE)
        next = planner->entities[next].next;
    const int32_t first = next;
    while (next != ENTITY_NONE && journey.end < INSTANTS_FOR_EVER) {
        const entity_t *corner = &planner->entities[next];
        add_leg(planner, &journey, here, corner->origin,
                travel_time(here, corner->origin, traveller->speed));
        if (planner->arrivals[next]) {
            journey.loop = planner->arrivals[next] - 1;
            break;
        }
        planner->arrivals[next] = journey.end + 1;
        here = corner->origin;
        add_leg(planner, &journey, here, here, corner->wait);
        next = corner->next;
    }
    for (next = first; next != ENTITY_NONE && planner->arrivals[next];
         next = planner->entities[next].next)
        planner->arrivals[next] = 0;
    journey.loop = journey.loop < 0 ? journey.end : journey.loop;
    return journey;
}

static void plan_all(planner_t *planner, journey_t *journeys, uint32_t count)
{
    planner->leg_count = 0;
    for (uint32_t i = 0; i < count && planner->leg_count <= JOURNEY_MAX_LEGS; i++)
        if (travels(&planner->entities[i]))
            journeys[i] = plan(planner, &planner->entities[i]);
}

const char *journeys_plan(level_t *level)
{
    const char *const no_memory = "there is not enough memory for it";
    uint32_t count = level->entities.count;
    journey_t *journeys = ARENA_NEW(&level->memory, journey_t, count);
    planner_t planner = {level->entities.items, NULL, ARENA_NEW(&level->memory, int32_t, count), 0};
    if (!journeys || !planner.arrivals)
        return no_memory;
    plan_all(&planner, journeys, count);
    if (planner.leg_count > JOURNEY_MAX_LEGS)
        return "its drones and trains pass more than the limit of 65,536 corners between them";
    planner.legs = ARENA_NEW(&level->memory, journey_leg_t, (size_t)planner.leg_count + 1);
    if (!planner.legs)
        return no_memory;
    plan_all(&planner, journeys, count);
    level->journeys = journeys;
    return NULL;
}

vec3_t journey_place(const level_t *level, int32_t entity, uint32_t time)
{
    const journey_t *journey = &level->journeys[entity];
    if (journey->leg_count == 0)
        return level->entities.items[entity].origin;
    uint32_t loop = (uint32_t)journey->loop, end = (uint32_t)journey->end;
    if (time >= end && loop == end)
        return journey->legs[journey->leg_count - 1].to;
    if (time >= end)
        time = loop + (time - loop) % (end - loop);

    const journey_leg_t *leg = journey->legs;
    for (int32_t count = journey->leg_count; count > 1; count -= count / 2)
        leg += (uint32_t)leg[count / 2].start <= time ? count / 2 : 0;
    return vec3_between(leg->from, leg->to, (int32_t)time - leg->start, leg->length);
}
