/* Catching a ledge, and hanging from it. */
#include "move/ledge.h"
#include "move/moves.h"

#define FACING F16(0.6)
#define HANG_DEPTH F16(1.04) /* of the standing height, from the edge to the feet */
#define SETTLE_SPEED F16(240)
#define MOST_RUN_IN F16(36)
#define REGRAB_TICKS 20
#define SHIMMY_FROM F16(0.25) /* of the stick's push to a side */

/* The way that the runner is making for, as a level unit vector. */
static vec3_t approach(const tick_t *tick)
{
    const player_t *player = tick->player;
    if (player->state == STATE_RUN_UP || player->state == STATE_WALL_SLIDE ||
        player->state == STATE_CLING)
        return vec3_negate(wall_outward(player->wall_normal));
    vec3_t wish = tick_fresh_wish(tick);
    return vec3_is_zero(wish) ? vec3_from_yaw(player->heading) : wish;
}

static fix16_t gap_to(const tick_t *tick, const ledge_t *ledge)
{
    return vec3_dot(vec3_sub(tick->player->position, ledge->edge), ledge->normal) -
           tick->tuning->body.radius;
}

/* A fast runner begins a mantle from further off, and so need not stop at the wall. */
static fix16_t mantle_reach(const tick_t *tick)
{
    fix16_t run_in =
        fix_mul(player_level_speed(tick->player), tick->tuning->ledge_up.mantle_time) / 2;
    return fix16_clamp(run_in, tick->tuning->hang.reach, MOST_RUN_IN);
}

static bool find_ledge_ahead(const tick_t *tick, fix16_t high, ledge_t *ledge)
{
    const player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    vec3_t way = approach(tick);
    fix16_t low = player->velocity.z > 0 ? tuning->body.step_height / 2 : tuning->body.step_height;
    if (player->state == STATE_GROUND)
        low = player->floor_height - player->position.z + tuning->body.step_height + FIX_ONE;
    /* Longer than the reach, since the wall may be met aslant. */
    fix16_t reach = mantle_reach(tick);
    return low < high && ledge_find(tick, way, reach + tuning->body.radius, low, high, ledge) &&
           -vec3_dot(way, ledge->normal) >= FACING && gap_to(tick, ledge) <= reach &&
           vec3_dot(player->velocity, ledge->normal) <= WALL_LEAVING;
}

bool hang_is_coming(const tick_t *tick)
{
    const tuning_t *tuning = tick->tuning;
    const vec3_t way = approach(tick);
    ledge_t ledge;
    return tuning->hang.enabled && tick->player->regrab_ticks == 0 &&
           tick->player->velocity.z < 0 && !tick_holds(tick, BUTTON_DUCK) &&
           ledge_find(tick, way, tuning->boost.reach + tuning->body.radius,
                      tuning->body.step_height, tuning->body.height, &ledge) &&
           -vec3_dot(way, ledge.normal) >= FACING &&
           vec3_dot(tick->player->velocity, ledge.normal) < -tuning->walk.speed;
}

/* Whether the jump will, with no help, lift the feet by `height`. */
static bool will_rise(const tick_t *tick, fix16_t height)
{
    const player_t *player = tick->player;
    return player->state == STATE_AIR && (player->jump_held || player->launch != LAUNCH_JUMP) &&
           player->velocity.z > tick_speed_to_rise(tick, height);
}

static bool mantle(tick_t *tick, const ledge_t *ledge)
{
    const player_t *player = tick->player;
    fix16_t speed = player_level_speed(player);
    fix16_t gap = gap_to(tick, ledge);
    if (player->state == STATE_AIR && gap > WALL_TOUCH) {
        /* Where the flight will meet the wall decides: it may clear it, or fall short. */
        fix16_t closing = int_max(-vec3_dot(player->velocity, ledge->normal), FIX_ONE);
        fix16_t time = int_min(fix_div(gap, closing), FIX_HALF);
        fix16_t rise =
            fix_mul(player->velocity.z - fix_mul(tick->tuning->air.gravity, time) / 2, time);
        fix16_t left = ledge->edge.z - player->position.z - rise;
        bool out_of_reach = gap > tick->tuning->hang.reach &&
                            left > fix_mul(tick->tuning->body.height, LEDGE_CHEST);
        if (left < tick->tuning->body.step_height / 2 || out_of_reach)
            return false;
    }
    /* A lower step in between makes it a staircase. */
    vec3_t run_in = vec3_scale(ledge->normal, WALL_TOUCH - gap);
    if (gap > WALL_TOUCH && body_probe(tick, body_shape(tick), player->position, run_in).hit)
        return false;
    if (player->state == STATE_RUN_UP)
        speed = player->carried_speed;
    else if (player->state == STATE_AIR)
        speed = int_max(speed, player->launch_speed);
    return ledge_up_begin(tick, ledge, true, speed);
}

bool vault_try(tick_t *tick)
{
    ledge_t ledge;
    fix16_t chest = fix_mul(tick->tuning->body.height, LEDGE_CHEST);
    bool pushes_on = tick->player->blocked && tick->player->sprinting;
    return (run_up_is_charging(tick) || pushes_on) && find_ledge_ahead(tick, chest, &ledge) &&
           -vec3_dot(tick->command->wish, ledge.normal) >=
               cosine_of_degrees(tick->tuning->run_up.max_angle) &&
           !ledge_guards_a_drop(tick, &ledge) && mantle(tick, &ledge);
}

bool hang_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    bool on_cling = player->state == STATE_CLING;
    ledge_t ledge;
    if (player->regrab_ticks > 0 || tick_holds(tick, BUTTON_DUCK) ||
        (on_cling && wall_stick(tick).y < FIX_HALF) ||
        !find_ledge_ahead(tick, tuning->body.height + tuning->hang.grab_above, &ledge))
        return false;

    fix16_t chest = fix_mul(tuning->body.height, LEDGE_CHEST);
    fix16_t height = ledge.edge.z - player->position.z;
    if (height <= chest)
        return mantle(tick, &ledge);
    /* No hang where waiting a moment gives a mantle, or where the feet would reach the floor. */
    bool running_on = player->state == STATE_RUN_UP &&
                      fix_mul(run_up_height(tuning, player->carried_speed),
                              fix_mul(FIX_ONE - player->progress, FIX_ONE - player->progress)) >
                          height - chest + FIX_ONE;
    vec3_t drop = vec3(0, 0, height - fix_mul(tuning->body.height, HANG_DEPTH));
    if (!tuning->hang.enabled || gap_to(tick, &ledge) > tuning->hang.reach || running_on ||
        (tick->command->throttle > 0 && will_rise(tick, height - chest + FIX_ONE)) ||
        (drop.z < 0 &&
         body_probe(tick, body_shape(tick), player->position, drop).normal.z >= tick->floor_rise &&
         tick->command->throttle == 0))
        return false;

    tick_enter(tick, STATE_HANG);
    player->ledge_point = player->wall_point = ledge.edge;
    player->wall_normal = ledge.normal;
    tick_use(tick, ledge.texture, ledge.mover);
    player->velocity = VEC3_ZERO;
    player->cornering = false;
    return true;
}

void hang_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (player->presses.duck > 0) {
        player->presses.duck = 0;
        tick_launch(tick, LAUNCH_FALL, VEC3_ZERO);
        player->regrab_ticks = REGRAB_TICKS;
        return;
    }
    vec3_t start = player->position;
    fix16_t side = wall_stick(tick).x;
    if (fix_abs(side) > SHIMMY_FROM)
        shimmy_step(tick, side);

    /* Only in or out and up or down: the hands go where the body is along the edge. */
    fix16_t gap = vec3_dot(vec3_sub(player->position, player->ledge_point), player->wall_normal);
    fix16_t most = tick_share(tick, SETTLE_SPEED);
    vec3_t settle = vec3_scale(player->wall_normal,
                               fix16_clamp(tuning->body.radius + LEDGE_GAP - gap, -most, most));
    fix16_t feet = player->ledge_point.z - fix_mul(tuning->body.height, HANG_DEPTH);
    settle.z = fix16_clamp((feet - player->position.z) / 3, -most, most);
    body_slide(tick, settle);
    body_ease_height(tick, tuning->body.height);

    player->heading = wall_facing(player->wall_normal);
    player->wall_point = player->ledge_point;
    player->velocity = vec3_scale(vec3_flat(vec3_sub(player->position, start)),
                                  fix_div(TICKS_PER_SECOND * FIX_ONE, player->time_scale));
}
