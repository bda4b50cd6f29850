#include "sim/race.h"

#define COLLECT_REACH F16(16) /* beyond the capsule */
#define FALL_OUT_DEPTH F16(256)
#define MAX_CORNERS_A_TICK 4

static const entity_t *entity_at(const level_t *level, int32_t index)
{
    return &level->entities.items[index];
}

/* How many entities of `kind` come before number `end`. */
static int32_t count_kind(const level_t *level, entity_kind_t kind, int32_t end)
{
    int32_t count = 0;
    for (int32_t i = 0; i < end; i++)
        count += entity_at(level, i)->kind == kind;
    return count;
}

void race_check_level(const level_t *level, const char *name, report_t *report)
{
    static const struct {
        entity_kind_t kind;
        int32_t limit;
        const char *plural;
    } LIMITS[] = {
        {ENTITY_CHECKPOINT, RACE_MAX_CHECKPOINTS, "checkpoints"},
        {ENTITY_COLLECTABLE, RACE_MAX_COLLECTABLES, "collectables"},
        {ENTITY_DRONE, RACE_MAX_DRONES, "drones"},
    };
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        int32_t count = count_kind(level, LIMITS[i].kind, (int32_t)level->entities.count);
        if (count > LIMITS[i].limit)
            report_warning(report, name, 0, "there are %d %s, and only %d can count; remove some",
                           (int)count, LIMITS[i].plural, (int)LIMITS[i].limit);
    }
}

static void head_for(drone_t *drone, const level_t *level, int32_t corner)
{
    drone->heading_for = corner;
    if (corner == ENTITY_NONE)
        return;
    vec3_t half = vec3_sub(vec3_scale(entity_at(level, corner)->origin, FIX_HALF),
                           vec3_scale(drone->position, FIX_HALF));
    drone->way = vec3_normalize(half);
    drone->half_left = vec3_length(half);
}

int32_t race_count_collectables(const level_t *level)
{
    return int_min(count_kind(level, ENTITY_COLLECTABLE, (int32_t)level->entities.count),
                   RACE_MAX_COLLECTABLES);
}

void race_start(race_t *race, const level_t *level)
{
    int32_t count = (int32_t)level->entities.count;
    *race = (race_t){
        .respawn_at = entity_at(level, 0)->origin,
        .respawn_yaw = entity_at(level, 0)->yaw,
        .collectable_count = race_count_collectables(level),
        .hint = ENTITY_NONE,
        .zone = ENTITY_NONE,
    };
    for (int32_t i = 0; i < count && race->drone_count < RACE_MAX_DRONES; i++) {
        const entity_t *entity = entity_at(level, i);
        if (entity->kind != ENTITY_DRONE)
            continue;
        drone_t *drone = &race->drones[race->drone_count++];
        *drone = (drone_t){.entity = i, .position = entity->origin};
        head_for(drone, level, entity->next);
    }
}

static void fly(drone_t *drone, const level_t *level, fix16_t travel)
{
    for (int i = 0; i < MAX_CORNERS_A_TICK && drone->heading_for != ENTITY_NONE; i++) {
        if (travel / 2 < drone->half_left) {
            drone->position = vec3_along(drone->position, drone->way, travel);
            drone->half_left -= travel / 2;
            return;
        }
        const entity_t *corner = entity_at(level, drone->heading_for);
        travel -= 2 * drone->half_left;
        drone->position = corner->origin;
        head_for(drone, level, corner->next);
    }
}

void race_move_drones(race_t *race, const level_t *level, fix16_t time_scale)
{
    for (int32_t i = 0; i < race->drone_count; i++) {
        drone_t *drone = &race->drones[i];
        fix16_t speed = fix_mul(entity_at(level, drone->entity)->speed, time_scale);
        fly(drone, level, fine_mul(speed, FINE_ONE / TICKS_PER_SECOND));
    }
}

static void list_target(surroundings_t *surroundings, const box_t *near, target_t target)
{
    if (surroundings->target_count < MOVE_MAX_TARGETS && box_contains(near, target.point))
        surroundings->targets[surroundings->target_count++] = target;
}

static box_t box_around(vec3_t centre, fix16_t reach)
{
    vec3_t corner = vec3(reach, reach, reach);
    return (box_t){vec3_sub(centre, corner), vec3_add(centre, corner)};
}

static bool is_collected(const race_t *race, int32_t ordinal)
{
    return ordinal < RACE_MAX_COLLECTABLES && (race->collected >> ordinal & 1);
}

void race_list_targets(const race_t *race, vec3_t centre, surroundings_t *surroundings)
{
    const level_t *level = surroundings->level;
    const tuning_t *tuning = surroundings->tuning;
    box_t near =
        box_around(centre, int_max(tuning->hook.range, tuning->assist.range) + tuning->body.height);
    surroundings->target_count = 0;
    for (int32_t i = 0; i < race->drone_count; i++)
        list_target(surroundings, &near,
                    (target_t){race->drones[i].position, race->drones[i].entity, true});

    int32_t ordinal = 0;
    for (int32_t i = 0; level_has_thing(level, i); i++) {
        const entity_t *entity = entity_at(level, i);
        if (entity->kind == ENTITY_TARGET ||
            (entity->kind == ENTITY_COLLECTABLE && !is_collected(race, ordinal++)))
            list_target(surroundings, &near, (target_t){entity->origin, i, false});
    }
}

static void reach_checkpoint(race_t *race, const level_t *level, int32_t index)
{
    int32_t known = 0;
    while (known < race->split_count && race->splits[known].entity != index)
        known++;
    if (known < race->split_count || known == RACE_MAX_CHECKPOINTS || race->finished)
        return;
    race->splits[race->split_count++] = (split_t){index, race->ticks};
    race->respawn_at = entity_at(level, index)->origin;
    race->respawn_yaw = entity_at(level, index)->yaw;
    race->events |= RACE_CHECKPOINT;
}

static void collect(race_t *race, const level_t *level, int32_t index)
{
    int32_t ordinal = count_kind(level, ENTITY_COLLECTABLE, index);
    if (ordinal < RACE_MAX_COLLECTABLES && !is_collected(race, ordinal)) {
        race->collected |= 1U << ordinal;
        race->events |= RACE_COLLECTED;
    }
}

/* Of hints or zones that overlap, the one that the runner is already in stays. */
static void choose_trigger(int32_t *chosen, int32_t index, int32_t current)
{
    if (*chosen == ENTITY_NONE || index == current)
        *chosen = index;
}

static box_t swept_box(const player_t *player, vec3_t from, fix16_t radius, fix16_t margin)
{
    box_t box;
    for (int i = 0; i < 3; i++) {
        fix16_t reach = margin + (i < 2 ? radius : 0);
        box.min.axis[i] = int_min(from.axis[i], player->position.axis[i]) - reach;
        box.max.axis[i] = int_max(from.axis[i], player->position.axis[i]) + reach;
    }
    box.max.z += player->height;
    return box;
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

void race_tick(race_t *race, const level_t *level, const player_t *player, vec3_t from,
               fix16_t radius)
{
    box_t body = swept_box(player, from, radius, 0);
    box_t reach = swept_box(player, from, radius, COLLECT_REACH);
    int32_t hint = ENTITY_NONE, zone = ENTITY_NONE;
    bool fell = player->position.z < level->world.bounds.min.z - FALL_OUT_DEPTH;
    race->events = 0;

    for (int32_t i = 0; level_has_thing(level, i); i++) {
        const entity_t *entity = entity_at(level, i);
        if (!box_overlaps(&entity->bounds, entity->kind == ENTITY_COLLECTABLE ? &reach : &body))
            continue;
        if (entity->kind == ENTITY_FINISH && !race->finished) {
            race->finished = true;
            race->events |= RACE_FINISHED;
        } else if (entity->kind == ENTITY_CHECKPOINT) {
            reach_checkpoint(race, level, i);
        } else if (entity->kind == ENTITY_KILL) {
            fell = true;
        } else if (entity->kind == ENTITY_COLLECTABLE) {
            collect(race, level, i);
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
    if (fell) {
        race->falls += race->falls < INT32_MAX;
        race->events |= RACE_RESPAWNED;
    }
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

bool race_has_collected(const race_t *race, const level_t *level, int32_t entity)
{
    return is_collected(race, count_kind(level, ENTITY_COLLECTABLE, entity));
}
