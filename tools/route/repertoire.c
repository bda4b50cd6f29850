#include "route/repertoire.h"

#include "level/trace.h"

#define MARK_WITHIN F16(420) /* of the goal */
#define ON_A_PATH F16(24)
#define SPOT_REACH F16(240)
#define SPOT_STEP F16(20)
#define BRIEFLY 18
#define SHORT_SLIDE 8
#define LONG_SLIDE 24
#define A_WHILE 45
#define CLIMB_LOOK F16(64)
#define LOW_ENERGY F16(70)
#define MAX_PATH_CORNERS 64

typedef struct {
    intent_t *intents;
    int count;
    angle_t bearing; /* of the goal */
} list_t;

static void add(list_t *list, intent_t intent)
{
    if (list->count < REPERTOIRE_SIZE)
        list->intents[list->count++] = intent;
}

static void add_plain(list_t *list, steer_t steer, press_t press)
{
    add(list, (intent_t){.steer = steer, .press = press, .ticks = BRIEFLY});
}

static void add_yaw(list_t *list, angle_t yaw, press_t press, int32_t ticks)
{
    add(list, (intent_t){.steer = STEER_TO_YAW, .press = press, .yaw = yaw, .ticks = ticks});
}

static void add_both_ways(list_t *list, int degrees, press_t press, int32_t ticks)
{
    add_yaw(list, list->bearing + ANGLE_DEG(degrees), press, ticks);
    add_yaw(list, list->bearing - ANGLE_DEG(degrees), press, ticks);
}

static void add_stick(list_t *list, int right, int forward, press_t press, int32_t ticks)
{
    add(list, (intent_t){.steer = STEER_STICK,
                         .press = press,
                         .right = (int8_t)right,
                         .forward = (int8_t)forward,
                         .ticks = ticks});
}

/* The distance from `point` to a drone's path, or to any other entity. */
static fix16_t distance_to(const level_t *level, const entity_t *entity, vec3_t point)
{
    fix16_t nearest = vec3_length(vec3_sub(entity->origin, point));
    if (entity->mover && box_contains(&level_mover(level, entity->mover)->reach, point))
        return int_min(nearest, ON_A_PATH);
    for (int i = 0; i < MAX_PATH_CORNERS && entity->next != ENTITY_NONE &&
                    (entity->kind == ENTITY_DRONE || entity->kind == ENTITY_PATH);
         i++) {
        const entity_t *next = &level->entities.items[entity->next];
        vec3_t way = vec3_sub(next->origin, entity->origin), unit = vec3_normalize(way);
        fix16_t along =
            fix16_clamp(vec3_dot(vec3_sub(point, entity->origin), unit), 0, vec3_length(way));
        nearest =
            int_min(nearest, vec3_length(vec3_sub(vec3_along(entity->origin, unit, along), point)));
        entity = next;
    }
    return nearest;
}

static bool is_hook_face_near(const level_t *level, vec3_t point)
{
    for (int i = 0; i < 6; i++) {
        vec3_t out = VEC3_ZERO;
        out.axis[i / 2] = i % 2 ? ON_A_PATH : -ON_A_PATH;
        trace_t ray =
            trace_sweep(level, shape_ray(), vec3_add(point, out), vec3_scale(out, -2 * FIX_ONE));
        if (ray.flags & SURFACE_HOOK)
            return true;
    }
    return false;
}

/* Looks over what is round the goal, as a player would, for the nearest face that takes a hook. */
static bool spot_hook_face(const flight_t *flight, const flight_plan_t *plan, vec3_t *point)
{
    const player_t *player = &flight->sim.player;
    vec3_t eye = vec3_raised(player->position, player->height);
    vec3_t way = vec3_sub(plan->goal->point, eye);
    vec3_t right = vec3_from_yaw(vec3_yaw(way) - ANGLE_QUARTER);
    if (vec3_length(way) > 2 * plan->tuning->hook.range)
        return false;
    fix16_t nearest = MARK_WITHIN;
    for (fix16_t up = -SPOT_REACH; up <= SPOT_REACH; up += SPOT_STEP) {
        for (fix16_t across = -SPOT_REACH; across <= SPOT_REACH; across += SPOT_STEP) {
            vec3_t sight = vec3_scale(vec3_raised(vec3_along(way, right, across), up), F16(1.3));
            trace_t ray = trace_sweep(plan->level, shape_ray(), eye, sight);
            /* Well inside the face, so that a shot may be a little off. */
            vec3_t inside = vec3_raised(ray.end, -SPOT_STEP);
            fix16_t distance = vec3_length(vec3_sub(ray.end, plan->goal->point));
            if ((ray.flags & SURFACE_HOOK) && distance < nearest) {
                nearest = distance;
                *point = is_hook_face_near(plan->level, inside) ? inside : ray.end;
            }
        }
    }
    return nearest < MARK_WITHIN;
}

shots_t shots_find(const flight_t *flight, const flight_plan_t *plan)
{
    const waypoint_t *goal = plan->goal;
    const level_t *level = plan->level;
    shots_t shots = {0};
    if (!plan->tuning->hook.enabled || !plan->tuning->aim.enabled)
        return shots;
    intent_t shot = {.press = PRESS_HOOK, .hook = goal->hook, .drone = ENTITY_NONE};
    if (goal->has_hook && is_hook_face_near(level, goal->hook)) {
        shots.items[shots.count++] = shot;
        return shots;
    }

    fix16_t nearest = INT32_MAX;
    for (uint32_t i = 0; i < level->entities.count && shots.count < MAX_SHOTS; i++) {
        const entity_t *entity = &level->entities.items[i];
        bool is_drone = entity->kind == ENTITY_DRONE;
        if (!is_drone && (entity->kind != ENTITY_TARGET ||
                          !(entity->mover || is_hook_face_near(level, entity->origin))))
            continue;
        fix16_t distance = distance_to(level, entity, goal->has_hook ? goal->hook : goal->point);
        shot.hook = entity->origin;
        shot.drone = is_drone || entity->mover ? (int32_t)i : ENTITY_NONE;
        if (goal->has_hook && distance < nearest) {
            nearest = distance;
            shots = (shots_t){{shot}, 1};
        } else if (!goal->has_hook && distance < MARK_WITHIN) {
            shots.items[shots.count++] = shot;
        }
    }
    shot.drone = ENTITY_NONE;
    if (shots.count < MAX_SHOTS && !goal->has_hook && spot_hook_face(flight, plan, &shot.hook))
        shots.items[shots.count++] = shot;
    return shots;
}

static bool is_climb_near(const sim_t *sim, const flight_plan_t *plan)
{
    const player_t *player = &sim->player;
    terrain_room_t room;
    const terrain_t terrain = sim_terrain(&room, sim, plan->level);
    vec3_t chest = vec3_raised(player->position, player->height / 2);
    for (angle_t i = 0; i < 5 && plan->tuning->climb.enabled; i++) {
        vec3_t way = vec3_from_yaw(player->heading - ANGLE_QUARTER + i * (ANGLE_QUARTER / 2));
        if (terrain_sweep(&terrain, shape_ray(), chest, vec3_scale(way, CLIMB_LOOK)).flags &
            SURFACE_CLIMB)
            return true;
    }
    return false;
}

static void list_on_the_ground(list_t *list, const flight_plan_t *plan)
{
    add_plain(list, STEER_TO_GOAL, PRESS_JUMP);
    add_plain(list, STEER_TO_GOAL, PRESS_DUCK);
    add_both_ways(list, 25, PRESS_JUMP, 0);
    add_both_ways(list, 25, PRESS_NOTHING, A_WHILE);
    add_both_ways(list, 55, PRESS_NOTHING, BRIEFLY);
    add_plain(list, STEER_AS_IS, PRESS_JUMP);
    add_both_ways(list, 50, PRESS_JUMP, 0);
    add_plain(list, STEER_TO_GOAL, PRESS_HOP);
    add_both_ways(list, 60, PRESS_NOTHING, A_WHILE);
    add_both_ways(list, 100, PRESS_NOTHING, A_WHILE);
    add(list, (intent_t){.press = PRESS_CROUCH, .ticks = A_WHILE});
    add_yaw(list, list->bearing + ANGLE_HALF, PRESS_NOTHING, A_WHILE);
    add_plain(list, STEER_NOWHERE, PRESS_NOTHING);
    if (level_has_any(plan->level, 1U << ENTITY_DRONE))
        add(list, (intent_t){.press = PRESS_REST, .ticks = 2 * A_WHILE});
}

static void list_on_a_line(list_t *list)
{
    add_plain(list, STEER_AS_IS, PRESS_JUMP);
    add_plain(list, STEER_TO_GOAL, PRESS_JUMP);
    add_plain(list, STEER_TO_GOAL, PRESS_DUCK);
}

static void list_waits(list_t *list, const player_t *player)
{
    if (player->ride.mover != MOVER_NONE)
        add_plain(list, STEER_TO_GOAL, PRESS_RIDE);
    for (int32_t ticks = BRIEFLY; ticks <= 8 * BRIEFLY; ticks *= 2)
        add(list, (intent_t){.press = PRESS_WAIT, .ticks = ticks});
}

static void list_in_the_air(list_t *list)
{
    add_plain(list, STEER_AS_IS, PRESS_JUMP);
    add_plain(list, STEER_TO_GOAL, PRESS_JUMP);
    add_plain(list, STEER_TO_GOAL, PRESS_NOTHING);
    add_both_ways(list, 45, PRESS_NOTHING, 0);
    add_yaw(list, list->bearing + ANGLE_HALF, PRESS_NOTHING, 0);
    add_both_ways(list, 90, PRESS_NOTHING, 0);
}

static void list_against_a_wall(list_t *list, const player_t *player)
{
    angle_t out = vec3_yaw(player->wall_normal);
    add_plain(list, STEER_AS_IS, PRESS_JUMP);
    add_plain(list, STEER_TO_GOAL, PRESS_JUMP);
    if (player->state == STATE_CLING) {
        add_plain(list, STEER_AS_IS, PRESS_DIVE);
        add_plain(list, STEER_TO_GOAL, PRESS_DIVE);
        add_yaw(list, out + ANGLE_DEG(50), PRESS_NOTHING, A_WHILE);
        add_yaw(list, out - ANGLE_DEG(50), PRESS_NOTHING, A_WHILE);
        add_yaw(list, out, PRESS_NOTHING, 2 * A_WHILE);
        add_yaw(list, out + ANGLE_HALF, PRESS_NOTHING, A_WHILE);
    } else {
        add_both_ways(list, 45, PRESS_JUMP, 0);
        add_yaw(list, out, PRESS_JUMP, 0);
    }
    add(list, (intent_t){.press = PRESS_CROUCH, .ticks = BRIEFLY});
}

static void list_holding_on(list_t *list, const player_t *player)
{
    bool climbing = player->state == STATE_CLIMB;
    add_plain(list, STEER_TO_GOAL, climbing ? PRESS_JUMP : PRESS_NOTHING);
    add_stick(list, 0, 1, PRESS_NOTHING, 4 * A_WHILE);
    add_stick(list, 1, 0, PRESS_NOTHING, 4 * A_WHILE);
    add_stick(list, -1, 0, PRESS_NOTHING, 4 * A_WHILE);
    add_plain(list, STEER_NOWHERE, PRESS_JUMP);
    add_plain(list, STEER_TO_GOAL, climbing ? PRESS_GRAB : PRESS_DUCK);
    if (!climbing)
        return;
    add_plain(list, STEER_TO_GOAL, PRESS_NOTHING);
    add_stick(list, 1, 1, PRESS_NOTHING, 2 * A_WHILE);
    add_stick(list, -1, 1, PRESS_NOTHING, 2 * A_WHILE);
    add_stick(list, 0, -1, PRESS_NOTHING, 2 * A_WHILE);
}

int repertoire_list(const flight_t *flight, const flight_plan_t *plan, const shots_t *shots,
                    intent_t intents[REPERTOIRE_SIZE])
{
    const player_t *player = &flight->sim.player;
    list_t list = {intents, 0, vec3_yaw(vec3_sub(plan->goal->point, player->position))};
    if (player->state == STATE_LEDGE_UP || player->state == STATE_HOOK ||
        player->state == STATE_AIM)
        return 0;

    if (plan->seeks_speed && !state_is_on_wall(player->state)) {
        add(&list, (intent_t){.press = PRESS_CHAIN, .ticks = SHORT_SLIDE});
        add(&list, (intent_t){.press = PRESS_CHAIN, .ticks = LONG_SLIDE});
    }
    for (int i = 0; i < shots->count; i++)
        add(&list, shots->items[i]);
    if (player->state != STATE_CLIMB && is_climb_near(&flight->sim, plan))
        add_plain(&list, STEER_TO_GOAL, PRESS_GRAB);
    bool can_rest = state_is_grounded(player->state) || player->state == STATE_HANG ||
                    (player->state == STATE_CLIMB && player->wall_normal.z > F16(0.05));
    if (can_rest && player->energy < LOW_ENERGY)
        add_plain(&list, STEER_TO_GOAL, PRESS_REST);

    bool can_wait = state_is_grounded(player->state) || player->state == STATE_HANG ||
                    player->state == STATE_CLIMB;
    if (can_wait && flight_is_among_movers(flight, plan))
        list_waits(&list, player);

    if (state_is_grounded(player->state))
        list_on_the_ground(&list, plan);
    else if (state_flags[player->state] & HOLDS_LINE)
        list_on_a_line(&list);
    else if (player->state == STATE_AIR)
        list_in_the_air(&list);
    else if (player->state == STATE_CLIMB || player->state == STATE_HANG)
        list_holding_on(&list, player);
    else
        list_against_a_wall(&list, player);
    return list.count;
}
