/* Where the eye is: the pivot, the side offset, the arm and the field of view. */
#include "camera/parts.h"
#include "move/flow.h"

#define LOWEST_PIVOT F16(30) /* in a slide, so that the floor ahead still shows */
#define UNDER_LINTEL F16(10)
#define KNEE F16(8)
#define LEAST_ARM F16(58)          /* what a shorter arm lacks, the eye makes up by rising */
#define CHEST_IN_VIEW TURN_DEG(28) /* below the middle of the picture */
#define MOST_DIP TURN_DEG(7)       /* in a tick */
#define GATE_AHEAD F16(200)
#define PIVOT_HEIGHT F16(0.95) /* of the capsule's height */
#define HEAD_HEIGHT F16(0.88)
#define MAX_LAG F16(36)
#define AIM_BLEND_TICKS 14
#define DUCK_TICKS 6
#define UNDUCK_TICKS 36
#define RISE_EASE F16(0.08)
#define DROP_EASE F16(0.6)
#define LOOK_ABOVE F16(4)
#define SIDE_EASE F16(0.06)
#define WALL_RUN_SIDE F16(1.5) /* times the largest shift, away from the wall */
#define ARM_CREEP 16           /* an ease alone would stop just short of the whole arm */
#define MOUSE_INTEREST 128     /* for each unit of its turn, so that 3° in a tick is a full look */
#define UNSEEN_WITHIN F16(0.4) /* of the distance at which the fade begins */

fix16_t camera_fade_at(fix16_t distance, const tuning_t *tuning)
{
    fix16_t fade_from = tuning->camera.fade_distance;
    return FIX_ONE - fix_share(distance, fix_mul(fade_from, UNSEEN_WITHIN), fade_from);
}

/* Closes part of the gap to `goal`. The further behind, the harder the pull, so that a long fall
 * or a hookshot has no jolt in it. */
static fix16_t trail(fix16_t from, fix16_t goal, fix16_t share)
{
    fix16_t behind = fix16_clamp(goal / 2 - from / 2, -2 * MAX_LAG, 2 * MAX_LAG) * 2;
    fix16_t strain = fix_share((fix16_t)fix_abs(behind), MAX_LAG / 2, 3 * MAX_LAG);
    return goal - fix_mul(behind, FIX_ONE - fix_lerp(share, FIX_ONE, strain));
}

/* Whether the eye is still coming through a tunnel that the runner is hurrying away from. Rising
 * now would cut the arm to nothing. */
static bool must_stay_low(const camera_t *camera, const player_t *player, const terrain_t *terrain,
                          const tuning_t *tuning)
{
    if (camera->duck_blend == 0 || camera->first_person || !state_is_grounded(player->state) ||
        player_level_speed(player) < tuning->crouch.speed / 2)
        return false;
    vec3_t arm = vec3_sub(camera->view.eye, camera->pivot);
    return terrain_sweep(terrain, shape_sphere(CAMERA_EYE_RADIUS),
                         vec3_raised(camera->pivot, LOOK_ABOVE), arm)
        .hit;
}

static void move_pivot(camera_t *camera, const player_t *player, const terrain_t *terrain,
                       const tuning_t *tuning)
{
    bool first_person = camera->first_person;
    fix16_t lag = tuning->camera.lag;
    fix16_t level_share = first_person ? FIX_ONE : ease_share(lag / 3);
    camera->feet = vec3(
        trail(camera->feet.x, player->position.x, level_share),
        trail(camera->feet.y, player->position.y, level_share),
        trail(camera->feet.z, player->position.z,
              fix_lerp(ease_share(first_person ? lag / 3 : lag), FIX_ONE, camera->duck_blend)));

    /* Down as fast as the head, to be under a beam in time, and slowly up. A climber is tucked, but
     * looks from where they did. */
    bool tucked = state_is_on_wall(player_stance(player)) && !first_person;
    fix16_t height = fix_mul(tucked ? tuning->body.height : player->height,
                             first_person ? HEAD_HEIGHT : PIVOT_HEIGHT);
    if (!first_person)
        height = int_max(height, camera->duck_blend > 0
                                     ? int_min(camera->headroom - UNDER_LINTEL, LOWEST_PIVOT)
                                     : LOWEST_PIVOT);
    if (camera->stays_low)
        height = int_min(height, camera->height);
    bool ducks =
        first_person || player_stance(player) == STATE_SLIDE || player_stance(player) == STATE_ROLL;
    camera->height = fix_lerp(camera->height, height,
                              height > camera->height ? RISE_EASE
                              : ducks                 ? DROP_EASE
                                                      : 2 * RISE_EASE);

    vec3_t middle = vec3_raised(player->position, player->height / 2);
    vec3_t way = vec3_sub(vec3_raised(camera->feet, camera->height), middle);
    camera->pivot = terrain_sweep(terrain, shape_sphere(CAMERA_EYE_RADIUS), middle, way).end;
}

/* From -1 to 1: which side of the picture the player is interested in. */
static fix16_t side_interest(const camera_t *camera, const player_t *player, const input_t *input,
                             const tuning_t *tuning)
{
    fix16_t dead_zone = tuning->side_offset.dead_zone;
    vec3_t right = vec3_from_yaw(camera->view.yaw - ANGLE_QUARTER);
    fix16_t across = fix_div(vec3_dot(player->velocity, right),
                             int_max(player_level_speed(player), tuning->walk.speed));
    fix16_t interest = fix_abs(across) > (uint32_t)dead_zone ? across : 0;
    fix16_t look =
        input->look_right * (FIX_ONE / INPUT_AXIS_MAX) + input->turn_right * MOUSE_INTEREST;
    if (fix_abs(look) > (uint32_t)dead_zone)
        interest += look > 0 ? FIX_ONE : -FIX_ONE;
    return fix16_clamp(interest, -FIX_ONE, FIX_ONE);
}

static void shift_sideways(camera_t *camera, const player_t *player, const input_t *input,
                           const tuning_t *tuning)
{
    fix16_t most = tuning->side_offset.enabled ? tuning->side_offset.max : 0;
    fix16_t step = per_tick(tuning->side_offset.speed);
    fix16_t goal = fix_mul(side_interest(camera, player, input, tuning), most);
    if (player->state == STATE_WALL_RUN || player->state == STATE_CLING) {
        /* Out from the wall, which would else fill half of the picture. */
        vec3_t right = vec3_from_yaw(camera->view.yaw - ANGLE_QUARTER);
        goal = fix_mul(fix_mul(vec3_dot(player->wall_normal, right), WALL_RUN_SIDE), most);
        step *= 4;
    } else if (player->state == STATE_ZIP) {
        /* The rope would else run through the eye. */
        goal = camera->side < 0 ? -most : most;
        step = most;
    }
    camera->side_goal = fix16_clamp(fix_approach(camera->side_goal, goal, step), -most, most);
    camera->side =
        fix_lerp(camera->side, camera->side_goal, SIDE_EASE * (player->state == STATE_ZIP ? 2 : 1));
}

/* Finds a low ceiling that is overhead or close ahead, and notes how low it is. */
static bool find_gate(camera_t *camera, const player_t *player, const terrain_t *terrain,
                      const tuning_t *tuning)
{
    fix16_t standing = tuning->body.height;
    vec3_t low = vec3_raised(player->position, KNEE), up = vec3(0, 0, standing - KNEE);
    trace_t ceiling = terrain_sweep(terrain, shape_ray(), low, up);
    if (!ceiling.hit) {
        vec3_t onward =
            vec3_normalize(vec3_reject(vec3_from_yaw(player->heading), player->ground_normal));
        trace_t lintel =
            terrain_sweep(terrain, shape_ray(), ceiling.end, vec3_scale(onward, GATE_AHEAD));
        if (!lintel.hit)
            return false;
        /* The floor may level out before the gate. */
        trace_t floor = terrain_sweep(terrain, shape_ray(), lintel.end, vec3(0, 0, -standing));
        ceiling = terrain_sweep(terrain, shape_ray(),
                                vec3_along(vec3_raised(floor.end, KNEE), onward, KNEE), up);
    }
    if (ceiling.hit && !ceiling.stuck)
        camera->headroom = KNEE + fix_mul(up.z, ceiling.fraction);
    return ceiling.hit && !ceiling.stuck;
}

/* At a low gate the arm lies along the ground, so that it gets under whatever the runner does. */
static void duck(camera_t *camera, const player_t *player, const terrain_t *terrain,
                 const tuning_t *tuning)
{
    state_t stance = player_stance(player);
    vec3_t ground = state_is_grounded(stance) ? player->ground_normal : VEC3_UP;
    fix16_t rise = fix_div(vec3_dot(vec3_from_yaw(camera->view.yaw), ground), ground.z);
    camera->rise_behind = fix_lerp(camera->rise_behind, fix16_clamp(rise, 0, FIX_ONE), RISE_EASE);
    bool low = (stance == STATE_SLIDE || stance == STATE_CROUCH || stance == STATE_ROLL) &&
               !camera->pitch_is_chosen && find_gate(camera, player, terrain, tuning);
    low |= camera->stays_low;
    camera->duck_blend = fix_approach(camera->duck_blend, low ? FIX_ONE : 0,
                                      FIX_ONE / (low ? DUCK_TICKS : UNDUCK_TICKS));
}

/* With a wall close behind, looking down from above is better than looking through the runner. */
static void rise_over_runner(camera_t *camera, const player_t *player, const terrain_t *terrain,
                             fix16_t lack)
{
    viewpoint_t *view = &camera->view;
    view->eye =
        terrain_sweep(terrain, shape_sphere(CAMERA_EYE_RADIUS), view->eye, vec3(0, 0, lack)).end;
    vec3_t chest = vec3_raised(player->position, player->height * 2 / 3);
    turn_t steepest = vec3_pitch(vec3_sub(chest, view->eye)) + CHEST_IN_VIEW;
    if (view->pitch > steepest)
        view->pitch = (turn_t)angle_approach((angle_t)view->pitch, (angle_t)steepest, MOST_DIP);
}

static void place_eye(camera_t *camera, const player_t *player, const terrain_t *terrain,
                      const tuning_t *tuning)
{
    if (camera->first_person) {
        camera->view.eye = camera->pivot;
        camera->distance = 0;
        camera->fade = FIX_ONE;
        return;
    }
    fix16_t aim = fix_smoothstep(camera->aim_blend);
    fix16_t drawn_back = fix_lerp(FIX_ONE, tuning->follow.draw_back, camera->draw_back);
    camera->distance =
        fix_lerp(fix_mul(tuning->camera.distance, drawn_back), tuning->camera.aim_distance, aim);
    vec3_t arm =
        vec3_scale(vec3_from_angles(camera->view.yaw, camera->view.pitch), -camera->distance);
    fix16_t ducked = fix_mul(fix_smoothstep(camera->duck_blend), FIX_ONE - aim);
    arm.z = fix_lerp(arm.z, fix_mul(camera->rise_behind, camera->distance), ducked);
    arm = vec3_along(arm, vec3_from_yaw(camera->view.yaw - ANGLE_QUARTER),
                     fix_lerp(camera->side, tuning->camera.aim_side, aim));

    trace_t sweep = terrain_sweep(terrain, shape_sphere(CAMERA_EYE_RADIUS), camera->pivot, arm);
    if (sweep.hit && ducked > 0 && arm.z > 0) {
        /* The ground behind rises, but the gate's ceiling may not. */
        arm.z = sweep.normal.z < -FIX_HALF ? vec3_reject(arm, sweep.normal).z : 0;
        sweep = terrain_sweep(terrain, shape_sphere(CAMERA_EYE_RADIUS), camera->pivot, arm);
    }
    fix16_t room = sweep.fraction;
    fix16_t eased = fix_lerp(camera->arm_share, FIX_ONE, ease_share(tuning->camera.arm_return));
    camera->arm_share = int_min(room, eased + ARM_CREEP);
    camera->view.eye = vec3_along(camera->pivot, arm, camera->arm_share);

    fix16_t length = fix_mul(camera->distance, camera->arm_share);
    fix16_t lack = fix_mul(int_min(LEAST_ARM, camera->distance) - length, FIX_ONE - aim);
    if (lack > 0 && tuning->follow.enabled && !camera->pitch_is_chosen) {
        rise_over_runner(camera, player, terrain, lack);
        length = vec3_length(vec3_sub(camera->view.eye, camera->pivot));
    }
    camera->fade = camera_fade_at(length, tuning);
}

/* Something overhead that was not seen coming has cut the arm. It is better to be under it at once.
 */
static bool dive_under(camera_t *camera, const player_t *player, const terrain_t *terrain)
{
    if (camera->first_person || camera->pitch_is_chosen || !state_is_grounded(player->state) ||
        fix_mul(camera->distance, camera->arm_share) >= LEAST_ARM / 2 + KNEE)
        return false;
    vec3_t low = vec3_raised(player->position, 2 * KNEE);
    vec3_t arm = vec3_scale(vec3_from_yaw(camera->view.yaw), -LEAST_ARM);
    if (terrain_sweep(terrain, shape_sphere(CAMERA_EYE_RADIUS), low, arm).hit)
        return false;
    camera->pivot = low;
    camera->height = 2 * KNEE;
    camera->duck_blend = FIX_ONE;
    camera->headroom = camera->height + UNDER_LINTEL;
    camera->side = camera->side_goal = 0;
    return true;
}

static angle_t wanted_fov(const player_t *player, const tuning_t *tuning)
{
    fix16_t degrees = tuning->fov.idle;
    if (tuning->fov.enabled && player->state == STATE_AIM) {
        degrees = tuning->fov.aim;
    } else if (tuning->fov.enabled) {
        fix16_t speed = player_level_speed(player);
        degrees = fix_lerp(degrees, tuning->fov.walk, fix_share(speed, 0, tuning->walk.speed));
        degrees = fix_lerp(degrees, tuning->fov.sprint,
                           fix_share(speed, tuning->walk.speed,
                                     int_max(tuning->sprint.speed, tuning->walk.speed + FIX_ONE)));
        degrees += fix_mul(tuning->fov.flow, flow_share(tuning, speed));
    }
    return angle_from_degrees(degrees);
}

void camera_start(camera_t *camera, const player_t *player, const terrain_t *terrain,
                  const tuning_t *tuning)
{
    *camera = (camera_t){
        .view = {.yaw = player->heading, .fov = wanted_fov(player, tuning)},
        .first_person = tuning->camera.first_person,
        .feet = player->position,
        .height = fix_mul(player->height, tuning->camera.first_person ? HEAD_HEIGHT : PIVOT_HEIGHT),
        .arm_share = FIX_ONE,
        .idle_ticks = INT16_MAX,
    };
    if (!camera->first_person)
        camera->view.pitch = (turn_t)angle_from_degrees(tuning->camera.pitch);
    way_start(&camera->way, player, terrain->level, tuning);
    move_pivot(camera, player, terrain, tuning);
    place_eye(camera, player, terrain, tuning);
}

void camera_carry(camera_t *camera, carried_t carried)
{
    camera->feet = vec3_add(camera->feet, carried.shift);
    camera->pivot = vec3_add(camera->pivot, carried.shift);
    camera->view.eye = vec3_add(camera->view.eye, carried.shift);
    camera->view.yaw += (angle_t)carried.turn;
    camera->shaft_yaw += (angle_t)carried.turn;
}

void camera_follow(camera_t *camera, const player_t *player, const input_t *input,
                   const terrain_t *terrain, const tuning_t *tuning)
{
    camera->first_person = tuning->camera.first_person;
    turns_update(camera, player, terrain, tuning);
    camera->aim_blend = fix_approach(camera->aim_blend, player->state == STATE_AIM ? FIX_ONE : 0,
                                     FIX_ONE / AIM_BLEND_TICKS + 1);
    camera->view.fov =
        angle_lerp(camera->view.fov, wanted_fov(player, tuning), ease_share(tuning->fov.time));
    camera->stays_low = must_stay_low(camera, player, terrain, tuning);
    move_pivot(camera, player, terrain, tuning);
    shift_sideways(camera, player, input, tuning);
    duck(camera, player, terrain, tuning);
    fix16_t arm_share = camera->arm_share;
    turn_t pitch = camera->view.pitch;
    place_eye(camera, player, terrain, tuning);
    if (dive_under(camera, player, terrain)) {
        camera->arm_share = arm_share;
        camera->view.pitch = pitch;
        place_eye(camera, player, terrain, tuning);
    }
}
