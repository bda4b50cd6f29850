/* The pose that the camera would like. Each concern amends the one before it, and turns.c eases
 * toward the result, so no two of them pull against each other. */
#include "camera/parts.h"

#define TOWARD_CAMERA ANGLE_DEG(125)
#define LONG_FALL_FROM F16(380)
#define LONG_FALL_AT F16(800)
#define EDGE_AHEAD F16(120)
#define EDGE_DEPTH F16(150)
#define FEELER_SPREAD TURN_DEG(35)
#define CLIMB_LEAD TURN_DEG(40) /* the most that the view turns from a wall, toward the travel */
#define CLIMB_WAY_LEAD TURN_DEG(70) /* and toward the way */
#define LEAST_PACE F16(250)
#define CLIMBING_PACE F16(170)
#define FASTEST_PACE F16(520)
#define OVERHEAD F16(60)     /* a place this near, seen from above, gives no bearing */
#define ABOVE_MIDDLE F16(13) /* how far from the middle of the picture the way ahead may be */
#define BELOW_MIDDLE F16(10)
#define STEEPEST_UP F16(48)
#define STEEPEST_DOWN F16(-75)
#define SHAFT_TILT F16(24)
#define ROOMY F16(84)
#define DODGE TURN_DEG(22)
#define MOST_DODGES 4
#define SOON F16(0.22)

typedef struct {
    camera_t *camera;
    const player_t *player;
    const terrain_t *terrain;
    const tuning_t *tuning;
} scene_t;

static fix16_t open_share(const scene_t *scene, vec3_t from, vec3_t way)
{
    return terrain_sweep(scene->terrain, shape_ray(), from, way).fraction;
}

static bool faces_wall(state_t state)
{
    return state == STATE_CLIMB || state == STATE_HANG || state == STATE_LEDGE_UP;
}

/* Away from a wall ahead, and toward the side that is open. */
static turn_t feel_ahead(const scene_t *scene, angle_t onward)
{
    fix16_t length = scene->tuning->follow.feeler, open[3];
    for (int i = 0; i < 3; i++) {
        vec3_t feeler =
            vec3_scale(vec3_from_yaw(onward + (angle_t)((i + 1) % 3 - 1) * FEELER_SPREAD), length);
        open[i] = open_share(scene, scene->camera->pivot, feeler);
        if (open[0] == FIX_ONE)
            return 0;
    }
    return fix_mul(FEELER_SPREAD, fix_mul(open[1] - open[2], FIX_ONE - open[0] / 2));
}

static void get_behind(const scene_t *scene, goal_t *goal)
{
    const camera_t *camera = scene->camera;
    const player_t *player = scene->player;
    if (faces_wall(player->state)) {
        fix16_t across = vec3_dot(player->velocity, vec3_from_yaw(player->yaw + ANGLE_QUARTER));
        fix16_t speed = scene->tuning->climb.speed;
        fix16_t lead =
            player->state == STATE_LEDGE_UP ? 0 : fix_share(across, -speed, speed) - FIX_HALF;
        goal->yaw = player->yaw + (angle_t)fix_mul(CLIMB_LEAD, lead);
        goal->draws_back = player->state == STATE_CLIMB;
        return;
    }
    if (state_flags[player->state] & HOLDS_LINE) {
        goal->yaw = player->heading;
        goal->draws_back = true;
        return;
    }
    /* On a cling the view picks the leap, so it is the player's alone. */
    if (player->state == STATE_CLING || player_level_speed(player) < CAMERA_MOVING ||
        (player->state == STATE_AIR && launch_is_off_wall(player->launch)))
        return;
    angle_t onward = vec3_yaw(player->velocity);
    goal->draws_back = angle_distance(camera->view.yaw, onward) > TOWARD_CAMERA;
    int32_t delay = fix16_to_int(scene->tuning->follow.delay * TICKS_PER_SECOND);
    if (camera->stick_ticks > 0 && camera->stick_ticks <= delay)
        return;
    goal->yaw = onward;
    if (camera->way.trust < FIX_ONE && state_is_grounded(player->state))
        goal->yaw += (angle_t)feel_ahead(scene, onward);
}

static bool is_near_a_drop(const scene_t *scene)
{
    vec3_t pivot = scene->camera->pivot;
    vec3_t ahead = vec3_scale(vec3_from_yaw(scene->camera->view.yaw), EDGE_AHEAD);
    return open_share(scene, pivot, ahead) == FIX_ONE &&
           open_share(scene, vec3_add(pivot, ahead), vec3(0, 0, -EDGE_DEPTH)) == FIX_ONE;
}

static void tilt_with_travel(const scene_t *scene, goal_t *goal)
{
    const player_t *player = scene->player;
    const tuning_t *tuning = scene->tuning;
    if (player->state == STATE_AIR) {
        fix16_t fall = fix_share(-player->velocity.z, LONG_FALL_FROM, LONG_FALL_AT);
        goal->pitch = fix_lerp(goal->pitch, tuning->follow.drop_tilt, fall);
    } else if (player->state == STATE_CLIMB || player->state == STATE_RUN_UP) {
        fix16_t pace = fix_share(player->velocity.z, -tuning->climb.speed, tuning->climb.speed);
        goal->pitch = fix_lerp(2 * goal->pitch, tuning->follow.climb_tilt, pace);
    } else if (state_is_grounded(player->state)) {
        if (player_level_speed(player) >= CAMERA_MOVING)
            goal->pitch = fix_lerp(goal->pitch, goal->pitch / 3, scene->camera->duck_blend) +
                          turn_to_degrees(vec3_pitch(player->velocity)) / 2;
        if (scene->camera->duck_blend == 0 && is_near_a_drop(scene))
            goal->pitch = int_min(goal->pitch, tuning->follow.edge_tilt);
    }
}

/* In degrees, of a runner's middle at `feet`, as seen from the eye. */
static fix16_t elevation_of(const scene_t *scene, vec3_t feet)
{
    vec3_t middle = vec3_raised(feet, scene->tuning->body.height / 2);
    return turn_to_degrees(vec3_pitch(vec3_sub(middle, scene->camera->view.eye)));
}

static void look_along_way(const scene_t *scene, goal_t *goal)
{
    const camera_t *camera = scene->camera;
    const player_t *player = scene->player;
    vec3_t feet = player->position;
    bool climbing = player->state == STATE_CLIMB || player->state == STATE_HANG;
    fix16_t pace = climbing ? CLIMBING_PACE
                            : fix16_clamp(vec3_length(player->velocity), LEAST_PACE, FASTEST_PACE);
    fix16_t length = fix_mul(pace, scene->tuning->way.ahead);
    vec3_t far = way_ahead(&camera->way, feet, length, scene->terrain->level);
    vec3_t onward = vec3_flat(vec3_sub(far, feet));
    fix16_t spread = vec3_length(onward);

    angle_t yaw =
        angle_lerp(goal->yaw, vec3_yaw(onward), fix_share(spread, OVERHEAD / 2, 2 * OVERHEAD));
    if (climbing)
        yaw = angle_approach(player->yaw, yaw, CLIMB_WAY_LEAD);
    if (!camera->in_shaft || (far.z < feet.z + 2 * OVERHEAD && spread > 2 * OVERHEAD))
        goal->yaw = angle_lerp(goal->yaw, yaw, camera->way.trust);

    /* Both that place and the one half way to it should be in the picture. */
    fix16_t to_far = elevation_of(scene, far);
    fix16_t to_near =
        elevation_of(scene, way_ahead(&camera->way, feet, length / 2, scene->terrain->level));
    fix16_t lowest = int_max(to_far, to_near) - ABOVE_MIDDLE, highest = to_far + BELOW_MIDDLE;
    fix16_t pitch =
        lowest > highest ? (lowest + highest) / 2 : fix16_clamp(goal->pitch, lowest, highest);
    goal->pitch = fix_lerp(goal->pitch, pitch, camera->way.trust);
    goal->draws_back |= fix_abs(far.z - feet.z) > (uint32_t)spread;
}

static bool obey_mapper(const scene_t *scene, goal_t *goal)
{
    vec3_t middle = vec3_raised(scene->player->position, scene->player->height / 2);
    for (int32_t i = 0; level_seek(scene->terrain->level, 1U << ENTITY_VIEW, &i); i++) {
        const entity_t *entity = &scene->terrain->level->entities.items[i];
        if (box_contains(&entity->bounds, middle)) {
            goal->yaw = entity->yaw;
            return true;
        }
    }
    return false;
}

static fix16_t room_behind(const scene_t *scene, vec3_t from, angle_t yaw, fix16_t pitch)
{
    vec3_t arm = vec3_scale(vec3_from_angles(yaw, (turn_t)angle_from_degrees(pitch)), -ROOMY);
    return terrain_sweep(scene->terrain, shape_sphere(CAMERA_EYE_RADIUS), from, arm).fraction;
}

/* Takes the nearest heading that leaves the arm some room, or else the one that leaves most. */
static void keep_clear(const scene_t *scene, goal_t *goal)
{
    const camera_t *camera = scene->camera;
    if (camera->duck_blend > FIX_HALF)
        return;
    vec3_t travel = vec3_scale(scene->player->velocity, SOON);
    vec3_t from =
        terrain_sweep(scene->terrain, shape_sphere(2 * CAMERA_EYE_RADIUS), camera->pivot, travel)
            .end;
    angle_t wanted = goal->yaw;
    turn_t step = angle_between(wanted, camera->view.yaw) < 0 ? -DODGE : DODGE;
    fix16_t most = 0;
    for (int i = 0; i <= 2 * MOST_DODGES && most < FIX_ONE; i++) {
        angle_t yaw = wanted + (angle_t)((i % 2 ? step : -step) * ((i + 1) / 2));
        fix16_t room = room_behind(scene, from, yaw, goal->pitch);
        if (room == FIX_ONE || room > most + FIX_ONE / 8) {
            most = room;
            goal->yaw = yaw;
        }
    }
}

void goal_note_shaft(camera_t *camera, const player_t *player, const terrain_t *terrain,
                     const tuning_t *tuning)
{
    const scene_t scene = {camera, player, terrain, tuning};
    vec3_t out = vec3_normalize(vec3_flat(player->wall_normal));
    bool may_kick = player->state == STATE_RUN_UP || player->state == STATE_WALL_SLIDE ||
                    (player->state == STATE_AIR && player->launch == LAUNCH_KICK);
    /* A shaft is entered by a door, so its far wall is only found further up. */
    vec3_t rise = vec3(0, 0, player->state == STATE_RUN_UP ? tuning->run_up.height : 0);
    if (camera->in_shaft || !may_kick ||
        open_share(&scene, terrain_sweep(terrain, shape_ray(), camera->pivot, rise).end,
                   vec3_scale(out, tuning->follow.shaft)) == FIX_ONE)
        return;
    vec3_t middle =
        terrain_sweep(terrain, shape_ray(), camera->pivot, vec3_scale(out, OVERHEAD / 2)).end;
    angle_t side = vec3_yaw(out) + ANGLE_QUARTER;
    if (angle_distance(side, camera->view.yaw) > ANGLE_QUARTER)
        side += ANGLE_HALF;
    if (room_behind(&scene, middle, side + ANGLE_HALF, 0) >
        room_behind(&scene, middle, side, 0) + FIX_ONE / 8)
        side += ANGLE_HALF;
    camera->in_shaft = true;
    camera->shaft_yaw = side;
}

goal_t goal_find(camera_t *camera, const player_t *player, const terrain_t *terrain,
                 const tuning_t *tuning)
{
    const scene_t scene = {camera, player, terrain, tuning};
    goal_t goal = {camera->view.yaw, tuning->camera.pitch, false};
    get_behind(&scene, &goal);
    tilt_with_travel(&scene, &goal);
    if (camera->in_shaft)
        goal = (goal_t){camera->shaft_yaw,
                        player->velocity.z < -LONG_FALL_FROM ? goal.pitch : SHAFT_TILT, true};
    if (camera->way.trust > 0)
        look_along_way(&scene, &goal);
    goal.pitch =
        fix16_clamp(goal.pitch, STEEPEST_DOWN, int_max(STEEPEST_UP, tuning->follow.climb_tilt));
    /* A player who has stopped to look at something keeps the view that they chose. */
    bool is_still = vec3_length(player->velocity) < CAMERA_MOVING && camera->way.trust == 0;
    if (!obey_mapper(&scene, &goal) && !is_still &&
        (player->state != STATE_CLING || camera->way.trust > 0))
        keep_clear(&scene, &goal);
    return goal;
}
