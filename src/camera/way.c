/* The way: a chain of points through the level, and the runner's place along it. */
#include "camera/parts.h"

#define LONGEST_STRETCH F16(8000) /* a longer one would overflow, and ends the way */
#define FAR_OFF INT32_MAX
#define SCANNED_A_TICK 24
#define CLEARLY_NEARER F16(110)
#define AS_NEAR F16(24)
#define MOST_STRETCHES 12 /* that are looked along */
#define TURNED_BACK_TICKS 30
#define AGAINST F16(-0.5)
#define TRUST_STEP (FIX_ONE / 12)

/* The end of the stretch that begins at entity `point`, or NULL if none does. */
static const entity_t *end_of(const level_t *level, int32_t point)
{
    if (point == ENTITY_NONE)
        return NULL;
    const entity_t *start = &level->entities.items[point];
    if (start->kind != ENTITY_WAY || start->next == ENTITY_NONE)
        return NULL;
    const entity_t *end = &level->entities.items[start->next];
    return vec3_is_near(start->origin, end->origin, LONGEST_STRETCH) ? end : NULL;
}

static vec3_t nearest_on(vec3_t start, vec3_t end, vec3_t feet)
{
    vec3_t stretch = vec3_sub(end, start), unit = vec3_normalize(stretch);
    fix16_t along = vec3_dot(vec3_sub(feet, start), unit);
    return vec3_along(start, unit, fix16_clamp(along, 0, vec3_dot(stretch, unit)));
}

static fix16_t distance_from(const level_t *level, int32_t point, vec3_t feet, fix16_t reach)
{
    const entity_t *end = end_of(level, point);
    if (!end)
        return FAR_OFF;
    vec3_t start = level->entities.items[point].origin;
    for (int i = 0; i < 3; i++)
        if (feet.axis[i] < int_min(start.axis[i], end->origin.axis[i]) - reach ||
            feet.axis[i] > int_max(start.axis[i], end->origin.axis[i]) + reach)
            return FAR_OFF;
    fix16_t distance = vec3_length(vec3_sub(nearest_on(start, end->origin, feet), feet));
    return distance <= reach ? distance : FAR_OFF;
}

/* A few stretches a tick are tried, for a runner who has fallen back or cut across. */
static void scan(wayfinder_t *way, vec3_t feet, fix16_t reach, const level_t *level, int32_t count)
{
    for (int32_t i = 0; i < count && reach > 0; i++) {
        bool wraps =
            way->scanned <= 0 || level->entities.items[way->scanned - 1].kind != ENTITY_WAY;
        way->scanned = (wraps ? (int32_t)level->entities.count : way->scanned) - 1;
        fix16_t distance = distance_from(level, way->scanned, feet, reach);
        if (distance != FAR_OFF) {
            way->point = way->scanned;
            reach = distance;
        }
    }
}

static bool has_way(const level_t *level)
{
    return level->entities.count > 0 &&
           level->entities.items[level->entities.count - 1].kind == ENTITY_WAY;
}

void way_start(wayfinder_t *way, const player_t *player, const level_t *level,
               const tuning_t *tuning)
{
    *way = (wayfinder_t){.point = ENTITY_NONE};
    if (tuning->way.enabled && has_way(level))
        scan(way, player->position, tuning->way.reach, level, (int32_t)level->entities.count);
}

static void move_along(wayfinder_t *way, vec3_t feet, const level_t *level, fix16_t reach)
{
    fix16_t distance = distance_from(level, way->point, feet, reach);
    if (way->point != ENTITY_NONE) {
        int32_t next = level->entities.items[way->point].next;
        fix16_t from_next = distance_from(level, next, feet, reach);
        /* Where the way doubles back, the next stretch is as near long before its turn comes. */
        if (from_next != FAR_OFF && (from_next + 2 * AS_NEAR < distance ||
                                     (from_next - AS_NEAR < distance &&
                                      vec3_is_near(feet, level->entities.items[next].origin,
                                                   int_min(distance, reach) + 3 * AS_NEAR)))) {
            way->point = next;
            distance = from_next;
        }
    }
    if (distance == FAR_OFF)
        way->point = ENTITY_NONE;
    scan(way, feet, distance == FAR_OFF ? reach : distance - CLEARLY_NEARER, level, SCANNED_A_TICK);
}

void way_follow(wayfinder_t *way, const player_t *player, bool looked, const level_t *level,
                const tuning_t *tuning)
{
    if (tuning->way.enabled && has_way(level))
        move_along(way, player->position, level, tuning->way.reach);
    else
        way->point = ENTITY_NONE;
    if (way->point == ENTITY_NONE || looked) {
        way->trust = way->against_ticks = 0;
        return;
    }
    if (vec3_length(player->velocity) < CAMERA_MOVING)
        return;
    /* Wall jumps go every way, so only a runner on foot can be said to have turned back. */
    vec3_t onward =
        vec3_sub(way_ahead(way, player->position, CLEARLY_NEARER, level), player->position);
    bool against = vec3_dot(vec3_normalize(onward), vec3_normalize(player->velocity)) < AGAINST;
    if (!against)
        way->against_ticks = 0;
    else if (state_is_grounded(player->state))
        way->against_ticks = int_min(way->against_ticks + 1, TURNED_BACK_TICKS);
    if (!against || way->against_ticks == TURNED_BACK_TICKS)
        way->trust = fix_approach(way->trust, against ? 0 : FIX_ONE, TRUST_STEP);
}

vec3_t way_ahead(const wayfinder_t *way, vec3_t feet, fix16_t length, const level_t *level)
{
    const entity_t *end = end_of(level, way->point);
    if (!end)
        return feet;
    vec3_t at = nearest_on(level->entities.items[way->point].origin, end->origin, feet);
    for (int i = 0; end && i < MOST_STRETCHES; i++) {
        vec3_t rest = vec3_sub(end->origin, at);
        fix16_t left = vec3_length(rest);
        if (left >= length)
            return vec3_along(at, vec3_normalize(rest), length);
        length -= left;
        at = end->origin;
        end = end_of(level, (int32_t)(end - level->entities.items));
    }
    return at;
}
