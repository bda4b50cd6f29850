#include "move/carry.h"

#include "move/moves.h"
#include "move/push.h"

#define RESTING (FIX_ONE / 64) /* an anchor that has moved less is where it was put */
#define FASTEST F16(2400)
#define FURTHEST_STEP F16(96) /* a mover that goes further in a tick has jumped */
#define SUDDEN F16(0.75)      /* of its speed; a mover that keeps less has stopped suddenly */
#define OVER_LEDGE F16(8)

static uint32_t bearer(const player_t *player)
{
    return player_stance(player) == STATE_AIR ? MOVER_NONE : player->mover;
}

/* The point that stays fixed on the mover. The body is always upright, so only one can. */
static vec3_t anchor_of(const tick_t *tick)
{
    const player_t *player = tick->player;
    state_t stance = player_stance(player);
    if (stance == STATE_HOOK)
        return player->hook_point;
    if (state_flags[stance] & HOLDS_LEDGE)
        return player->ledge_point;
    if (state_is_grounded(stance))
        return vec3_raised(player->position, tick->tuning->body.radius);
    return body_middle(tick);
}

static vec3_t velocity_of(const tick_t *tick, vec3_t step)
{
    fix16_t ticks_a_second =
        INSTANTS_A_SECOND * (FIX_ONE / 4) / int_max(tick->surroundings->machinery->step, 1);
    for (int i = 0; i < 3; i++) {
        wide_t speed = (wide_t)step.axis[i] * ticks_a_second >> (FIX_BITS - 2);
        step.axis[i] = speed > FASTEST ? FASTEST : speed < -FASTEST ? -FASTEST : (fix16_t)speed;
    }
    return step;
}

static vec3_t mover_velocity(const tick_t *tick, uint32_t mover, vec3_t point)
{
    const machinery_t *machinery = tick->surroundings->machinery;
    placement_t now = machinery_place(machinery, tick->level, mover);
    placement_t before = machinery_place_before(machinery, tick->level, mover);
    vec3_t was = placement_point(&before, placement_point_at_rest(&now, point));
    return velocity_of(tick, vec3_sub(point, was));
}

static vec3_t limited(vec3_t velocity)
{
    for (int i = 0; i < 3; i++)
        velocity.axis[i] = fix16_clamp(velocity.axis[i], -FASTEST, FASTEST);
    return velocity;
}

/* `gain` is added to the level velocity, and to the speed that a move has taken from it. */
static void change_frame(tick_t *tick, vec3_t gain)
{
    player_t *player = tick->player;
    state_t stance = player_stance(player);
    if (vec3_is_zero(gain) || state_flags[stance] & (HOLDS_LEDGE | USES_HOOKSHOT) ||
        stance == STATE_CLIMB)
        return;
    fix16_t before = player_level_speed(player);
    player->velocity = limited(vec3_add(player->velocity, gain));
    fix16_t after = player_level_speed(player);
    player->carried_speed = fix16_clamp(player->carried_speed + after - before, 0, FASTEST);
    if (state_is_grounded(stance) && after > tick->tuning->walk.speed / 4)
        player->heading = vec3_yaw(player->velocity);
}

/* A mover takes from a runner only the speed that they have along its own way. So one that crosses
 * or comes at them has hold at once, and does not sweep their feet away. */
static void board(tick_t *tick, uint32_t mover)
{
    player_t *player = tick->player;
    ride_t *ride = &player->ride;
    vec3_t velocity = mover ? mover_velocity(tick, mover, anchor_of(tick)) : VEC3_ZERO;
    vec3_t gain = vec3_flat(vec3_sub(ride->velocity, velocity));
    if (mover) {
        vec3_t way = vec3_normalize(gain);
        gain = vec3_scale(way, fix16_clamp(-vec3_dot(player->velocity, way), 0, vec3_length(gain)));
    } else if (ride->mover && state_is_grounded(player_stance(player))) {
        /* A step from a mover to the still floor beside it is no throw. */
        gain = vec3_dot_wide(gain, player->velocity) > 0 ? gain : VEC3_ZERO;
    }
    change_frame(tick, gain);
    *ride = (ride_t){mover, velocity, velocity, .wind = ride->wind};
}

static void leave(tick_t *tick)
{
    player_t *player = tick->player;
    ride_t *ride = &player->ride;
    player->velocity = limited(vec3_raised(player->velocity, ride->throwing.z));
    *ride = (ride_t){MOVER_NONE, vec3_flat(ride->throwing), .wind = ride->wind};
}

void carry_settle(tick_t *tick)
{
    const player_t *player = tick->player;
    const ride_t *ride = &player->ride;
    if (player_stance(player) == STATE_AIR) {
        if (ride->mover != MOVER_NONE)
            leave(tick);
    } else if (player->mover != ride->mover || (!ride->mover && !vec3_is_zero(ride->velocity))) {
        board(tick, player->mover);
    }
}

void carry_drop(tick_t *tick, launch_t launch, vec3_t velocity)
{
    player_t *player = tick->player;
    if (player->state == STATE_AIM)
        aim_end(player);
    player->hooked_drone = ENTITY_NONE;
    player->ride = (ride_t){0};
    player->stick_is_old = false;
    tick_launch(tick, launch, velocity);
}

/* The aim goes on, with the fall underneath it. */
static void fall_off(tick_t *tick)
{
    player_t *player = tick->player;
    bool was_aiming = player->state == STATE_AIM,
         had_footing = state_is_grounded(player_stance(player));
    tick_launch(tick, LAUNCH_FALL, player->velocity);
    player->grace_ticks = had_footing ? tick->tuning->jump.grace_ticks + 1 : 0;
    player->line_wait_ticks = TICKS_PER_SECOND / 2;
    if (was_aiming) {
        player->aimed_from = STATE_AIR;
        player->state = STATE_AIM;
    }
    leave(tick);
}

static void turn_with(player_t *player, angle_t turn)
{
    vec3_t *const directions[] = {
        &player->velocity,    &player->ground_normal, &player->wall_normal, &player->spent_wall,
        &player->grip_normal, &player->ledge_up_lead, &player->line_way};
    placement_t by = {0};
    placement_turn(&by, AXIS_UP, turn);
    for (size_t i = 0; i < COUNT_OF(directions); i++)
        *directions[i] = placement_direction(&by, *directions[i]);
    player->heading += turn;
    player->yaw += turn;
}

/* Points that the state does not use are left over, and may be anywhere. */
static void move_holds(player_t *player, const placement_t *before, const placement_t *now)
{
    state_t stance = player_stance(player);
    vec3_t *const holds[] = {
        state_is_on_wall(stance) ? &player->wall_point : NULL,
        state_flags[stance] & HOLDS_LEDGE ? &player->ledge_point : NULL,
        stance == STATE_LEDGE_UP ? &player->ledge_up_from : NULL,
        stance == STATE_LEDGE_UP ? &player->ledge_up_to : NULL,
        stance == STATE_HOOK ? &player->hook_point : NULL,
    };
    for (size_t i = 0; i < COUNT_OF(holds); i++)
        if (holds[i])
            *holds[i] = placement_point(now, placement_point_at_rest(before, *holds[i]));
}

static void note_velocity(tick_t *tick, vec3_t velocity)
{
    ride_t *ride = &tick->player->ride;
    ride->velocity = velocity;
    if (ride->throwing_ticks > 0 &&
        vec3_length(velocity) < fix_mul(vec3_length(ride->throwing), SUDDEN)) {
        ride->throwing_ticks--;
        return;
    }
    ride->throwing = velocity;
    ride->throwing_ticks = tick->tuning->ride.grace_ticks;
}

/* A ledge on a mover that tilts becomes too steep to hold. */
static bool ledge_is_lost(const tick_t *tick)
{
    const player_t *player = tick->player;
    if (player_stance(player) != STATE_HANG ||
        !mover_tilts(level_mover(tick->level, player->mover)))
        return false;
    vec3_t over = vec3_along(vec3_raised(player->ledge_point, OVER_LEDGE), player->wall_normal,
                             -OVER_LEDGE / 4);
    return body_probe(tick, shape_ray(), over, vec3(0, 0, -2 * OVER_LEDGE)).normal.z <
           tick->floor_rise;
}

static carried_t ride_on(tick_t *tick)
{
    player_t *player = tick->player;
    ride_t *ride = &player->ride;
    const machinery_t *machinery = tick->surroundings->machinery;
    const placement_t before = machinery_place_before(machinery, tick->level, ride->mover);
    const placement_t now = machinery_place(machinery, tick->level, ride->mover);
    const vec3_t anchor = anchor_of(tick), start = player->position;
    if (!vec3_is_near(anchor, ride->anchor, RESTING) || vec3_is_zero(ride->anchor))
        ride->anchor_at_rest = placement_point_at_rest(&before, anchor);
    ride->anchor = placement_point(&now, ride->anchor_at_rest);
    if (!now.is_solid || !vec3_is_near(ride->anchor, anchor, FURTHEST_STEP)) {
        fall_off(tick);
        return (carried_t){0};
    }

    /* A rope goes where its end does, and does not swing the runner round. */
    angle_t turn = player_stance(player) == STATE_HOOK ? 0 : now.yaw - before.yaw;
    vec3_t goal = vec3_add(ride->anchor, vec3_rotate_z(vec3_sub(start, anchor), turn));
    move_holds(player, &before, &now);
    if (state_flags[player_stance(player)] & HOLDS_LEDGE)
        player->ledge_point = ride->anchor;
    if (turn != 0)
        turn_with(player, turn);
    vec3_t was = placement_point(&before, ride->anchor_at_rest);
    note_velocity(tick, velocity_of(tick, vec3_sub(ride->anchor, was)));
    push_past_still_world(tick, vec3_sub(goal, start));
    player->floor_height += player->position.z - start.z;

    if (ledge_is_lost(tick))
        fall_off(tick);
    return (carried_t){vec3_sub(player->position, start), (turn_t)turn};
}

/* In the air the runner goes on with what a mover gave them, until something is in the way. */
static void fly_on(tick_t *tick)
{
    player_t *player = tick->player;
    vec3_t step = tick_travel(tick, player->ride.velocity);
    if (trace_sweep(tick->level, body_shape(tick), player->position, step).hit) {
        player->velocity = limited(vec3_add(player->velocity, player->ride.velocity));
        player->ride.velocity = VEC3_ZERO;
    } else {
        player->position = vec3_add(player->position, step);
    }
}

carried_t move_carry(player_t *player, const surroundings_t *surroundings)
{
    carried_t carried = {0};
    const vec3_t start = player->position;
    player->events = 0;
    if (surroundings->terrain->level->movers.count == 0)
        return carried;
    tick_t tick = tick_begin(player, &(command_t){0}, surroundings);
    tick.seconds = fix_mul(tick.seconds, player->time_scale);
    if (bearer(player) != MOVER_NONE) {
        carried = ride_on(&tick);
    } else if (!vec3_is_zero(player->ride.velocity)) {
        fly_on(&tick);
        carried.shift = vec3_sub(player->position, start);
    }
    push_clear(&tick, start);
    /* Something has come between the body and its hold. */
    state_t stance = player_stance(player);
    vec3_t hold = state_flags[stance] & HOLDS_LEDGE ? player->ledge_point : player->wall_point;
    fix16_t arms = tick.tuning->body.height * (stance == STATE_HANG ? 1 : 2);
    if (state_is_on_wall(stance) && !vec3_is_near(hold, body_middle(&tick), arms))
        fall_off(&tick);
    return carried;
}
