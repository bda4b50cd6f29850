#include "save/standing.h"

#include "level/trace.h"

#define FIRM_RISE F16(0.9)     /* the least z of firm ground's normal */
#define FLOOR_MAY_MOVE F16(24) /* up or down, and still be the same */
#define SEARCH_SIDE 32         /* places each way, across a zone */
#define SEARCH_STOREY F16(128) /* from one layer of them to the next */
#define MAX_SEARCH_STOREYS 64
#define ROOM_AROUND F16(32) /* that a place must have, which was never stood on */

standing_t standing_start(const sim_t *sim, league_t league)
{
    const player_t *player = &sim->player;
    return (standing_t){league, true, player->position, player->position, player->yaw, 0, 0};
}

static bool is_in(const entity_t *trigger, vec3_t feet)
{
    return box_contains(&trigger->bounds, vec3_raised(feet, FIX_ONE));
}

void standing_follow(standing_t *standing, const sim_t *sim, const level_t *level)
{
    const player_t *player = &sim->player;
    vec3_t feet = player->position;
    if (state_is_grounded(player->state))
        standing->best_height = int_max(standing->best_height, race_height(level, feet.z));
    if (player->state != STATE_GROUND || player->ride.mover != MOVER_NONE)
        return;
    const entity_t *zone =
        sim->race.zone == ENTITY_NONE ? NULL : &level->entities.items[sim->race.zone];
    if (zone && standing->refuge.z < zone->bounds.min.z - FIX_ONE && is_in(zone, feet))
        standing->refuge = feet;
    if (player->ground_normal.z >= FIRM_RISE && player->floor_height <= feet.z) {
        standing->ground = feet;
        standing->ground_yaw = player->yaw;
        standing->ground_zone = zone ? lasting_name(level, zone) : 0;
    }
}

/* Looks for a floor down to `depth` under `feet`, and moves them onto it. */
static bool find_floor(vec3_t *feet, fix16_t depth, const level_t *level, const tuning_t *tuning)
{
    shape_t body = shape_capsule(tuning->body.radius, tuning->body.height);
    trace_t down = trace_sweep(level, body, *feet, vec3(0, 0, -depth));
    if (down.normal.z < FIRM_RISE || down.flags & SURFACE_KILL)
        return false;
    for (uint32_t i = 0; i < level->entities.count; i++)
        if (level->entities.items[i].kind == ENTITY_KILL &&
            is_in(&level->entities.items[i], down.end))
            return false;
    *feet = down.end;
    return true;
}

static bool is_still_firm(vec3_t *feet, const level_t *level, const tuning_t *tuning)
{
    for (fix16_t lift = FIX_ONE; lift <= FLOOR_MAY_MOVE; lift += FLOOR_MAY_MOVE - FIX_ONE) {
        vec3_t place = vec3_raised(*feet, lift);
        if (find_floor(&place, lift + FLOOR_MAY_MOVE, level, tuning)) {
            *feet = place;
            return true;
        }
    }
    return false;
}

static bool has_room(vec3_t feet, const level_t *level, const tuning_t *tuning)
{
    for (angle_t quarter = 0; quarter < 4; quarter++) {
        vec3_t beside = vec3_along(feet, vec3_from_yaw(quarter * ANGLE_QUARTER), ROOM_AROUND);
        if (!is_still_firm(&beside, level, tuning))
            return false;
    }
    return true;
}

/* Of the zone's lowest floors that have room, the nearest to `feet`. */
static bool find_start(vec3_t *feet, const entity_t *zone, const level_t *level,
                       const tuning_t *tuning)
{
    const box_t *box = &zone->bounds;
    const vec3_t from = vec3_scale(*feet, FIX_ONE / 4);
    fix16_t nearest = INT32_MAX, floor = box->min.z;
    for (int storey = 0; storey < MAX_SEARCH_STOREYS && floor < box->max.z && nearest == INT32_MAX;
         storey++, floor += SEARCH_STOREY) {
        for (int i = 0; i < SEARCH_SIDE * SEARCH_SIDE; i++) {
            fix16_t across = (2 * (i % SEARCH_SIDE) + 1) * (FIX_HALF / SEARCH_SIDE);
            fix16_t along = (2 * (i / SEARCH_SIDE) + 1) * (FIX_HALF / SEARCH_SIDE);
            vec3_t place = vec3(fix_lerp(box->min.x, box->max.x, across),
                                fix_lerp(box->min.y, box->max.y, along), floor + SEARCH_STOREY);
            fix16_t distance = vec3_length(vec3_sub(vec3_scale(place, FIX_ONE / 4), from));
            if (distance < nearest && find_floor(&place, SEARCH_STOREY + FIX_ONE, level, tuning) &&
                has_room(place, level, tuning)) {
                nearest = distance;
                *feet = place;
            }
        }
    }
    return nearest != INT32_MAX;
}

/* The lowest zone of that name, or else one that is where the ground was. */
static const entity_t *find_zone(const standing_t *standing, const level_t *level)
{
    const entity_t *named = NULL, *around = NULL;
    for (uint32_t i = 0; i < level->entities.count; i++) {
        const entity_t *zone = &level->entities.items[i];
        if (zone->kind != ENTITY_ZONE)
            continue;
        if (standing->ground_zone && lasting_name(level, zone) == standing->ground_zone &&
            (!named || zone->bounds.min.z < named->bounds.min.z))
            named = zone;
        around = is_in(zone, standing->ground) ? zone : around;
    }
    return named ? named : around;
}

void standing_place(standing_t *standing, sim_t *sim, const level_t *level, const tuning_t *tuning)
{
    const entity_t *zone = find_zone(standing, level);
    vec3_t feet = standing->ground;
    bool has_refuge = is_still_firm(&standing->refuge, level, tuning);
    bool is_placed = is_still_firm(&feet, level, tuning);
    if (!is_placed && has_refuge &&
        (zone ? is_in(zone, standing->refuge) : standing->refuge.z <= feet.z)) {
        feet = standing->refuge;
        is_placed = true;
    }
    if (is_placed || (zone && find_start(&feet, zone, level, tuning)))
        sim_place(sim, level, tuning, feet, standing->ground_yaw);
    standing->ground = sim->player.position;
    if (!has_refuge)
        standing->refuge = standing->ground;
}
