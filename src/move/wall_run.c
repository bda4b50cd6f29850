/* Running along a wall. */
#include "move/moves.h"
#include "move/wall.h"

#define STEP_LENGTH F16(48)
#define REACH F16(16)
#define DRAWING_IN F16(0.25) /* of the run, in which the wall may be as far as it was at first */
#define STEERING_REACH F16(10)
#define MOST_TURNED F16(1.15) /* times a sprint */
#define SAME_WALL F16(0.9)
#define NOT_STEERING F16(0.97) /* the cosine between the stick and the direction of travel */

static bool find_wall(const tick_t *tick, vec3_t onward, fix16_t speed, wall_t *wall)
{
    if (wall_ahead(tick, onward, tick_share(tick, speed) + WALL_TOUCH, wall))
        return true;
    /* Steering at a wall that is close by is as good as meeting it. */
    vec3_t wish = tick_fresh_wish(tick);
    return !vec3_is_zero(wish) && vec3_dot(wish, onward) < NOT_STEERING &&
           wall_ahead(tick, wish, STEERING_REACH, wall);
}

/* A jump along a wall that is close by, on either side. */
static bool find_wall_beside(const tick_t *tick, vec3_t onward, wall_t *wall)
{
    const tuning_t *tuning = tick->tuning;
    if (tick->player->launch != LAUNCH_JUMP || tuning->wall_run.beside == 0)
        return false;
    fix16_t off_parallel = angle_sin(angle_from_degrees(tuning->wall_run.beside_angle + FIX_HALF));
    for (int side = -1; side <= 1; side += 2)
        if (wall_probe(tick, vec3(-onward.y * side, onward.x * side, 0),
                       tuning->wall_run.beside + FIX_ONE, wall) &&
            (wall->flags & SURFACE_RUN) &&
            fix_abs(vec3_dot(onward, wall_outward(wall->normal))) <= (uint32_t)off_parallel)
            return true;
    return false;
}

bool wall_run_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    fix16_t speed = player_level_speed(player);
    if (!tuning->wall_run.enabled || speed < tuning->wall_run.min_speed ||
        player->velocity.z < -tuning->wall_run.max_fall || tick_holds(tick, BUTTON_DUCK))
        return false;
    vec3_t onward = vec3_normalize(vec3_flat(player->velocity));
    wall_t wall;
    bool met = find_wall(tick, onward, speed, &wall);
    if (met ? !(wall.flags & SURFACE_RUN) : !find_wall_beside(tick, onward, &wall))
        return false;
    vec3_t out = wall_outward(wall.normal);
    if (-vec3_dot(onward, out) > angle_sin(angle_from_degrees(tuning->wall_run.max_angle)) ||
        (met && vec3_dot(player->velocity, out) > WALL_LEAVING) || wall_is_shunned(tick, out) ||
        vec3_dot(player->spent_wall, out) > SAME_WALL || air_is_about_to_land(tick))
        return false;

    tick_enter(tick, STATE_WALL_RUN);
    wall_take(tick, &wall);
    /* Speed into the wall is turned along it. A wall jump's push is not, or it would add up for
     * ever. */
    fix16_t along = (fix16_t)fix_abs(vec3_dot(player->velocity, wall_right(out)));
    player->carried_speed =
        launch_is_off_wall(player->launch)
            ? int_max(along, int_min(speed, fix_mul(tuning->sprint.speed, MOST_TURNED)))
            : speed;
    player->velocity.z = int_max(player->velocity.z, tuning->wall_run.lift);
    return true;
}

/* Lift from a jump is spent under full gravity, so the arc is low however the run began. */
static fix16_t fall(const tick_t *tick, fix16_t rise)
{
    const tuning_t *tuning = tick->tuning;
    if (rise <= tuning->wall_run.lift)
        return int_max(rise - tick_share(tick, tuning->wall_run.gravity), -tuning->air.max_fall);
    return int_max(rise - tick_share(tick, tuning->air.gravity), tuning->wall_run.lift);
}

void wall_run_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    fix16_t gentle = cosine_of_degrees(tuning->wall_run.max_bend);
    wall_t wall, bend;
    fix16_t reach = REACH + (player->progress < DRAWING_IN ? tuning->wall_run.beside / 2 : 0);
    if (!wall_find_again(tick, SURFACE_RUN, reach, &wall) ||
        vec3_dot(wall.normal, player->wall_normal) < gentle || wall_is_shunned(tick, wall.normal) ||
        player->presses.duck > 0) {
        wall_let_go(tick);
        air_step(tick);
        return;
    }
    /* Where the wall bends in, the next face is met before it is beside the chest. */
    vec3_t onward =
        vec3_normalize(vec3_reject(vec3_flat(player->velocity), wall_outward(wall.normal)));
    if (wall_ahead(tick, onward, tick_share(tick, player->carried_speed) + FIX_ONE, &bend) &&
        (bend.flags & SURFACE_RUN) && vec3_dot(bend.normal, wall.normal) >= gentle)
        wall = bend;
    wall_take(tick, &wall);
    player->spent_wall = wall_outward(wall.normal);

    onward = vec3_normalize(vec3_reject(onward, player->spent_wall));
    player->heading = vec3_yaw(onward);
    player->velocity =
        vec3_raised(vec3_scale(onward, player->carried_speed), fall(tick, player->velocity.z));
    bool over = tick_advance(tick, tuning->wall_run.time);
    if (!wall_travel(tick, &wall))
        return;
    ground_stride(tick, tick_share(tick, player->carried_speed), STEP_LENGTH);
    if (over || vec3_dot(player->velocity, onward) < player->carried_speed * 2 / 3)
        wall_let_go(tick);
}
