/* The hookshot's pull. */
#include "move/moves.h"

/* A tick that makes less than this share of its way has met an obstacle. */
#define GLANCING F16(0.6)
#define LEAST_PULL_TICKS 6    /* so that a bouncing button does not let go */
#define STRAIGHT_UP F16(0.99) /* or down: such a pull gives no heading */
#define SLIP_STEP F16(6)
#define MOST_SLIP F16(24)
#define SLIP_CLEAR F16(40) /* of the way on from there */

bool hook_try(tick_t *tick)
{
    player_t *player = tick->player;
    if (player->presses.jump == 0)
        return false;
    player->presses.jump = 0;
    aim_look(tick);
    bool holds = player->can_hook;
    int32_t drone = player->hooked_drone;
    aim_end(player);
    if (!holds) {
        player->events |= EVENT_HOOK_MISS;
        return true;
    }
    tick_enter(tick, STATE_HOOK);
    player->hooked_drone = drone;
    player->mover = player->hook_mover;
    player->spent_wall = VEC3_ZERO;
    player->stagger_ticks = player->regrab_ticks = 0;
    return true;
}

static void let_go(tick_t *tick, vec3_t direction)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    vec3_t level = vec3_flat(direction);
    fix16_t speed = int_min(fix_mul(vec3_length(level), tuning->hook.speed), tuning->hook.carry);
    player->hooked_drone = ENTITY_NONE;
    tick_launch(tick, LAUNCH_HOOK,
                vec3_raised(vec3_scale(vec3_normalize(level), speed),
                            tick_speed_to_rise(tick, tuning->hook.lift)));
    player->stick_is_old = false;
}

bool hook_let_go_try(tick_t *tick)
{
    player_t *player = tick->player;
    if (!(tick->command->pressed & BUTTON_JUMP) || player->state_ticks < LEAST_PULL_TICKS * FIX_ONE)
        return false;
    player->presses.jump = 0;
    player->hooked_drone = ENTITY_NONE;
    vec3_t velocity = player->velocity;
    velocity.z = int_max(velocity.z, tick_speed_to_rise(tick, tick->tuning->hook.lift));
    tick_launch(tick, LAUNCH_HOOK, velocity);
    player->stick_is_old = false;
    return true;
}

/* Moves aside from a post or a rope, by the least that clears it. */
static bool slip_past(tick_t *tick, vec3_t direction)
{
    const shape_t shape = body_shape(tick);
    const vec3_t right = vec3_normalize(vec3(direction.y, -direction.x, 0));
    for (fix16_t slip = SLIP_STEP; slip <= MOST_SLIP; slip += SLIP_STEP) {
        for (int side = -1; side <= 1; side += 2) {
            const vec3_t shift = vec3_scale(right, side * slip);
            const trace_t aside = body_probe(tick, shape, tick->player->position, shift);
            if (!aside.hit &&
                !body_probe(tick, shape, aside.end, vec3_scale(direction, SLIP_CLEAR)).hit) {
                body_slide(tick, shift);
                body_slide(tick, vec3_scale(direction, shape.radius));
                return true;
            }
        }
    }
    return false;
}

void hook_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (player->hooked_drone != ENTITY_NONE)
        player->hook_point =
            machinery_locate(tick->surroundings->machinery, tick->level, player->hooked_drone);
    body_ease_height(tick, tuning->body.height);
    vec3_t start = player->position, way = vec3_sub(player->hook_point, body_middle(tick));
    vec3_t direction = vec3_normalize(way);
    fix16_t left = vec3_length(way) - tuning->body.radius - tuning->hook.stop_short;
    fix16_t step = fix16_clamp(left, 0, tick_share(tick, tuning->hook.speed));
    if (fix_abs(direction.z) < STRAIGHT_UP)
        player->heading = vec3_yaw(direction);

    body_slide(tick, vec3_scale(direction, step));
    player->velocity = vec3_scale(direction, tuning->hook.speed);
    fix16_t made = vec3_dot(vec3_sub(player->position, start), direction);
    /* A drone may be the faster. */
    fix16_t patience = fix_div(2 * tuning->hook.range, tuning->hook.speed) * TICKS_PER_SECOND;
    bool is_stopped =
        made < fix_mul(step, GLANCING) && (left < 2 * SLIP_CLEAR || !slip_past(tick, direction));
    if (left <= step || is_stopped || player->state_ticks > patience)
        let_go(tick, direction);
}
