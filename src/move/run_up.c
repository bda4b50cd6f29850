/* Running up a wall. */
#include "move/flow.h"
#include "move/ledge.h"
#include "move/moves.h"
#include "move/wall.h"

#define STEP_LENGTH F16(30)
#define REACH F16(14)

fix16_t run_up_height(const tuning_t *tuning, fix16_t speed)
{
    fix16_t extra = fix_mul(tuning->flow.run_up_gain, flow_share(tuning, speed));
    return fix_mul(tuning->run_up.height, FIX_ONE + extra);
}

/* The height gained is 1 - (1 - progress)^2 of the whole: a steady slowing to nothing. */
static fix16_t rise_at(fix16_t height, fix16_t progress)
{
    return fix_mul(height, fix_mul(progress, 2 * FIX_ONE - progress));
}

/* Whether a run-up that nobody asked for would lead away from a gate, or over a guard wall. */
static bool is_unwanted(const tick_t *tick, vec3_t inward, fix16_t reach, fix16_t height)
{
    const tuning_t *tuning = tick->tuning;
    ledge_t top;
    if (tick->player->state != STATE_GROUND)
        return false;
    return crouch_gate_is_ahead(tick, inward, reach + tuning->body.radius) ||
           (ledge_find(tick, inward, reach + tuning->body.radius, tuning->body.step_height,
                       height + tuning->body.height + tuning->hang.grab_above, &top) &&
            ledge_guards_a_drop(tick, &top));
}

bool run_up_is_charging(const tick_t *tick)
{
    const player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    /* A hop just before the wall is part of the run. It gains no height. */
    bool on_foot =
        player->state == STATE_GROUND ||
        (player->state == STATE_AIR && player->launch == LAUNCH_JUMP && player->velocity.z > 0);
    return on_foot && player->sprinting && !player->exhausted &&
           player->run_length >= tuning->run_up.min_run &&
           vec3_dot(player->velocity, tick->command->wish) >= tuning->run_up.min_speed;
}

bool run_up_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (!tuning->run_up.enabled || !run_up_is_charging(tick))
        return false;
    vec3_t onward = vec3_normalize(vec3_flat(player->velocity));
    fix16_t reach = tick_share(tick, player_level_speed(player)) + FIX_ONE;
    wall_t wall;
    if (!wall_ahead(tick, onward, reach, &wall) || !(wall.flags & SURFACE_RUN))
        return false;
    fix16_t head_on = cosine_of_degrees(tuning->run_up.max_angle);
    vec3_t out = wall_outward(wall.normal);
    if (-vec3_dot(onward, out) < head_on || -vec3_dot(tick->command->wish, out) < head_on)
        return false;

    /* From where the wall is met, and along it, as it may lean. */
    vec3_t foot =
        body_probe(tick, body_shape(tick), player->position, vec3_scale(onward, reach)).end;
    vec3_t up = vec3_normalize(vec3_reject(VEC3_UP, wall.normal));
    vec3_t overhead = vec3_along(vec3_scale(up, tuning->run_up.headroom), out, FIX_HALF);
    if (body_probe(tick, body_shape(tick), foot, overhead).normal.z < -FIX_HALF)
        return false;

    fix16_t height = run_up_height(tuning, player_level_speed(player));
    if (is_unwanted(tick, vec3_negate(out), reach, height))
        return false;

    fix16_t risen = fix_share(player->position.z - player->floor_height, 0, height);
    player->carried_speed = player_level_speed(player);
    tick_enter(tick, STATE_RUN_UP);
    wall_take(tick, &wall);
    player->progress = FIX_ONE - fix16_sqrt(FIX_ONE - risen);
    player->heading = wall_facing(wall.normal);
    player->run_length = 0;
    return true;
}

bool run_up_nears_a_ledge(const tick_t *tick)
{
    const player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    const fix16_t height = run_up_height(tuning, player->carried_speed);
    const fix16_t left = height - rise_at(height, player->progress);
    ledge_t top;
    return player->state == STATE_RUN_UP &&
           ledge_find(tick, vec3_negate(wall_outward(player->wall_normal)), REACH, 0,
                      left + tuning->body.height, &top);
}

void run_up_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    wall_t wall;
    if (!wall_find_again(tick, SURFACE_RUN, REACH, &wall)) {
        wall_let_go(tick);
        air_step(tick);
        return;
    }
    wall_take(tick, &wall);
    fix16_t before = player->progress;
    bool over = tick_advance(tick, tuning->run_up.time);
    fix16_t height = run_up_height(tuning, player->carried_speed);
    fix16_t speed = fix_mul(fix_div(2 * height, tuning->run_up.time),
                            FIX_ONE - (before + player->progress) / 2);
    vec3_t up = vec3_reject(VEC3_UP, wall.normal);
    player->velocity = vec3_scale(up, fix_div(speed, up.z));
    if (!wall_travel(tick, &wall))
        return;
    ground_stride(tick, rise_at(height, player->progress) - rise_at(height, before), STEP_LENGTH);
    if (!over && !player->blocked)
        return;
    player->velocity = VEC3_ZERO;
    if (!wall_slide_try(tick))
        wall_let_go(tick);
}
