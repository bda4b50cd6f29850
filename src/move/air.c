/* Flight: gravity, steering, and the way back to the ground. */
#include "move/moves.h"
#include "move/wall.h"

#define HOLDING_BACK F16(-0.5)
#define STRAIGHT_BACK F16(-0.9) /* which says no way to turn */
#define AT_THE_WALL F16(-0.45)
#define FAR_SIDE_SECONDS F16(1)
#define SLIP_STEP (2 * FIX_ONE)
#define LANDING_GAP FIX_ONE
#define WEDGED_TRAVEL (FIX_ONE / 16)

/* A slow runner is pushed about freely, up to a walk's pace. */
static vec3_t steer_slowly(const tick_t *tick, vec3_t velocity, fix16_t speed, vec3_t wish)
{
    fix16_t push =
        fix_mul(tick_share(tick, tick->tuning->air.acceleration), tick->command->throttle);
    fix16_t limit = int_max(speed, tick->tuning->walk.speed);
    velocity = vec3_along(velocity, wish, push);
    return vec3_length(velocity) > limit ? vec3_scale(vec3_normalize(velocity), limit) : velocity;
}

/* A fast one can bend the path, or hold back to a share of the launch speed. */
static vec3_t steer_fast(const tick_t *tick, vec3_t velocity, fix16_t speed, vec3_t wish)
{
    const tuning_t *tuning = tick->tuning;
    angle_t onward = vec3_yaw(velocity);
    fix16_t ahead = vec3_dot(wish, vec3_normalize(velocity));
    fix16_t push = fix_mul(tick_share(tick, tuning->air.acceleration), tick->command->throttle);
    if (ahead < HOLDING_BACK) {
        fix16_t kept = fix_mul(tick->player->launch_speed, tuning->air.keep);
        speed = int_max(speed + fix_mul(push, ahead), int_min(speed, kept));
    } else if (ahead > 0 && speed < tuning->walk.speed) {
        speed = int_min(speed + fix_mul(push, ahead), tuning->walk.speed);
    }
    if (ahead > STRAIGHT_BACK) {
        fix16_t rate = fix_mul(tuning->air.turn_rate, tick->command->throttle);
        onward = angle_approach(onward, vec3_yaw(wish), tick_turn(tick, rate));
    }
    return vec3_scale(vec3_from_yaw(onward), speed);
}

/* When a wall jump is headed for another wall, "onward" means that wall, so it must not turn the
 * push into speed along the first. */
static bool would_undo_push(const tick_t *tick, vec3_t wish, vec3_t steered)
{
    const player_t *player = tick->player;
    if (!launch_is_off_wall(player->launch) || player->blocked ||
        player->state_ticks > tick->tuning->wall_jump.commit * TICKS_PER_SECOND)
        return false;
    vec3_t out = wall_outward(player->wall_normal);
    if (vec3_dot(wish, out) <= AT_THE_WALL ||
        vec3_dot(steered, out) >= vec3_dot(player->velocity, out))
        return false;
    vec3_t flight = vec3_scale(vec3_flat(player->velocity), FAR_SIDE_SECONDS);
    return body_probe(tick, shape_ray(), body_middle(tick), flight).hit;
}

static void steer(tick_t *tick)
{
    player_t *player = tick->player;
    vec3_t wish = tick_fresh_wish(tick);
    if (vec3_is_zero(wish))
        return;
    vec3_t level = vec3_flat(player->velocity);
    fix16_t speed = vec3_length(level);
    fix16_t walk = tick->tuning->walk.speed + FIX_ONE;
    bool launched = player->launch_speed > walk && !player->blocked;
    bool fast = speed > walk || (launched && speed > walk / 4);
    level = fast ? steer_fast(tick, level, speed, wish) : steer_slowly(tick, level, speed, wish);
    if (would_undo_push(tick, wish, level))
        return;
    player->heading = vec3_yaw(fast ? level : wish);
    player->velocity = vec3_raised(level, player->velocity.z);
}

/* Moves a head that is about to clip a corner aside, by the least that clears it. */
static void slip_round_corner(tick_t *tick, fix16_t rise)
{
    player_t *player = tick->player;
    shape_t shape = body_shape(tick);
    vec3_t up = vec3(0, 0, rise);
    trace_t bump = body_probe(tick, shape, player->position, up);
    if (bump.normal.z > -FIX_HALF)
        return;

    vec3_t clear_of_it = vec3_raised(up, shape.radius);
    for (fix16_t slip = SLIP_STEP; slip <= tick->tuning->jump.corner_slip; slip += SLIP_STEP) {
        for (angle_t quarter = 0; quarter < 4; quarter++) {
            vec3_t way = bump.on_edge ? vec3_normalize(vec3_flat(bump.normal))
                                      : vec3_from_yaw(player->heading + quarter * ANGLE_QUARTER);
            /* Never back against the run: that would turn a bump into a stop. */
            if (vec3_dot(way, player->velocity) > -tick->tuning->walk.speed / 2) {
                trace_t aside = body_probe(tick, shape, player->position, vec3_scale(way, slip));
                if (!aside.hit && !body_probe(tick, shape, aside.end, clear_of_it).hit) {
                    body_slide(tick, vec3_scale(way, slip));
                    return;
                }
            }
            if (bump.on_edge)
                break;
        }
    }
}

bool air_land(tick_t *tick, fix16_t fall_speed)
{
    footing_t footing;
    if (fall_speed < 0 || !body_find_footing(tick, tick->player->position, LANDING_GAP, &footing) ||
        (footing.is_doubtful && tick->player->slipping_ticks > 0))
        return false;
    roll_land(tick, &footing, fall_speed);
    return true;
}

bool air_is_about_to_land(const tick_t *tick)
{
    const player_t *player = tick->player;
    if (player->velocity.z >= 0)
        return false;
    fix16_t fall = tick_share(tick, -player->velocity.z) * tick->tuning->jump.buffer_ticks;
    vec3_t down = vec3(0, 0, -int_min(fall, player->height / 2));
    return body_probe(tick, body_shape(tick), player->position, down).normal.z >= tick->floor_rise;
}

void air_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    body_ease_height(tick, tuning->body.height);
    steer(tick);

    /* The jump button fires the hookshot, so letting go of it to aim must not cut the jump. */
    if (!tick->command->stick_is_lent)
        player->jump_held &= tick_holds(tick, BUTTON_JUMP);
    fix16_t gravity = tuning->air.gravity;
    if (player->launch == LAUNCH_JUMP && !player->jump_held && player->velocity.z > 0)
        gravity = fix_mul(gravity, tuning->jump.tap_gravity);

    /* Going at the tick's mean velocity makes the arc exact, in slow motion too. */
    vec3_t mean = player->velocity;
    player->velocity.z = int_max(mean.z - tick_share(tick, gravity), -tuning->air.max_fall);
    mean.z = (mean.z + player->velocity.z) / 2;
    vec3_t delta = tick_travel(tick, mean);
    if (delta.z > 0)
        slip_round_corner(tick, delta.z);

    fix16_t fall_speed = -player->velocity.z, start_height = player->position.z;
    contacts_t contacts = body_fly(tick, delta);
    player->blocked |= contacts.wall;
    bool borne = contacts.floor || (contacts.wall && contacts.wall_normal.z > 0);
    if (!borne || air_land(tick, fall_speed))
        return;
    /* Wedged among slopes that are each too steep to stand on, the runner can still jump. */
    if (fall_speed > 0 && !tick->command->stick_is_lent &&
        fix_abs(start_height - player->position.z) < WEDGED_TRAVEL &&
        player_level_speed(player) < tuning->walk.speed / 4)
        player->grace_ticks = 2;
}
