/* Walking, sprinting and coasting. */
#include "move/energy.h"
#include "move/flow.h"
#include "move/moves.h"

#define FULL_INPUT F16(0.9)
#define TURN_ABOUT ANGLE_DEG(140) /* a sharper turn than a d-pad's 135° is made by stopping */
#define PIVOT_SPEED F16(40)       /* slower than this, any turn is made at once */
#define EASE_RATE 9               /* a second; the last of the speed comes at this rate */
#define LEAST_ACCELERATION F16(120)
#define ABOVE_A_WALK F16(10)
#define LONGEST_RUN F16(4096) /* that is counted */
#define STAGGER_SPEED F16(0.3)
#define BARELY_LANDED_TICKS 8
#define SLIP_SPEED F16(160)
#define SLIPPING_TICKS 60
#define WALK_STEP F16(30)
#define SPRINT_STEP F16(52)

fix16_t ground_slope(const player_t *player, vec3_t direction)
{
    fix16_t rise = -vec3_dot(direction, player->ground_normal);
    return rise == 0 ? 0 : vec3_normalize(vec3(player->ground_normal.z, 0, rise)).z;
}

void ground_stride(tick_t *tick, fix16_t distance, fix16_t step_length)
{
    player_t *player = tick->player;
    angle_t before = player->stride;
    player->stride += (angle_t)int_min(fix_div(distance, step_length), FIX_HALF) << 15;
    if ((before ^ player->stride) & ANGLE_HALF)
        player->events |= EVENT_STEP;
}

static void update_sprint(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (tick->command->stick_is_lent)
        return;
    int32_t delay = fix16_to_int(tuning->sprint.delay * TICKS_PER_SECOND);
    bool fast = player_level_speed(player) > tuning->walk.speed + ABOVE_A_WALK;
    /* A runner who is still fast, from a landing or a thumb's slip, need not earn it again. */
    if (tick->command->throttle >= FULL_INPUT)
        player->sprint_charge = fast ? delay + 1 : int_min(player->sprint_charge, delay) + 1;
    else
        player->sprint_charge = 0;

    bool asked = tick_holds(tick, BUTTON_SPRINT) ||
                 (tuning->sprint.automatic && player->sprint_charge > delay);
    player->sprinting = tuning->sprint.enabled && asked && tick->command->throttle > 0 &&
                        !player->exhausted && player->stagger_ticks == 0;
}

static fix16_t ease_speed(const tick_t *tick, fix16_t speed, fix16_t top_speed)
{
    const tuning_t *tuning = tick->tuning;
    if (speed > top_speed) {
        if (tick->player->sprinting && speed > tuning->sprint.speed)
            return int_max(flow_bleed(tick, speed), top_speed);
        /* A runner who wants to be slow is soon so. */
        fix16_t drag =
            tick->player->sprinting ? tuning->walk.overspeed_drag : tuning->coast.braking;
        return fix_approach(speed, top_speed, tick_share(tick, drag));
    }
    fix16_t gain = int_min(tick_share(tick, top_speed - speed) * EASE_RATE +
                               tick_share(tick, LEAST_ACCELERATION),
                           tick_share(tick, tuning->walk.acceleration));
    return fix_approach(speed, top_speed, gain);
}

static bool is_at_a_drop(const tick_t *tick, fix16_t speed)
{
    const player_t *player = tick->player;
    fix16_t margin = tick->tuning->coast.edge_margin, step = tick->tuning->body.step_height;
    if (margin == 0 || tick->command->stick_is_lent)
        return false;
    vec3_t ahead = vec3_along(vec3_raised(player->position, step), vec3_from_yaw(player->heading),
                              margin + tick_share(tick, speed));
    return !body_probe(tick, shape_ray(), ahead, vec3(0, 0, -step - tick->tuning->body.height)).hit;
}

static void coast(tick_t *tick, fix16_t speed)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    player->coasting = tuning->coast.enabled && !player->blocked && speed > 0 &&
                       (player->coasting || speed >= tuning->coast.min_speed) &&
                       !is_at_a_drop(tick, speed);
    speed = player->coasting ? fix_approach(speed, 0, tick_share(tick, tuning->coast.braking)) : 0;
    player->velocity = vec3_scale(vec3_from_yaw(player->heading), speed);
}

/* Against a wall the velocity lies along it and the stick does not. Pushing, and not turning,
 * leaves the runner all the speed that the stick has along the wall. */
static void push_along_wall(tick_t *tick, fix16_t top_speed)
{
    player_t *player = tick->player;
    /* A graze keeps what links have earned. */
    top_speed =
        int_max(top_speed, player->sprinting ? flow_bleed(tick, player_level_speed(player)) : 0);
    vec3_t lack = vec3_sub(vec3_scale(tick->command->wish, top_speed), vec3_flat(player->velocity));
    fix16_t push = int_min(vec3_length(lack), tick_share(tick, tick->tuning->walk.acceleration));
    player->velocity = vec3_along(player->velocity, vec3_normalize(lack), push);
    player->heading = vec3_yaw(tick->command->wish);
}

void ground_steer(tick_t *tick, fix16_t top_speed)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    fix16_t speed = player_level_speed(player);
    if (tick->command->throttle == 0) {
        coast(tick, speed);
        return;
    }
    player->coasting = false;
    top_speed = fix_mul(energy_speed(tick, top_speed), tick->command->throttle);
    if (player->blocked) {
        push_along_wall(tick, top_speed);
        return;
    }

    angle_t wanted = vec3_yaw(tick->command->wish);
    angle_t onward = speed < PIVOT_SPEED ? wanted : vec3_yaw(player->velocity);
    if (angle_distance(onward, wanted) > TURN_ABOUT) {
        if (speed > tuning->walk.speed)
            player->events |= EVENT_SKID;
        speed = fix_approach(speed, 0, tick_share(tick, tuning->walk.braking));
        player->run_length = 0;
    } else {
        fix16_t agility = fix_div(tuning->sprint.speed, int_max(speed, PIVOT_SPEED));
        fix16_t rate = fix_mul(tuning->walk.turn_rate, fix16_clamp(agility, FIX_HALF, F16(2.5)));
        onward = angle_approach(onward, wanted, tick_turn(tick, rate));
        speed = ease_speed(tick, speed, top_speed);
    }
    player->heading = onward;
    player->velocity = vec3_scale(vec3_from_yaw(onward), speed);
}

bool ground_travel(tick_t *tick)
{
    player_t *player = tick->player;
    bool borne = body_walk(tick);
    fix16_t speed = player_level_speed(player);
    player->run_length = speed < PIVOT_SPEED
                             ? 0
                             : int_min(player->run_length + tick_share(tick, speed), LONGEST_RUN);
    if (borne)
        return true;
    /* Ground that was lost as soon as it was found would else be found and lost over and over. */
    if (player->state_ticks < BARELY_LANDED_TICKS * FIX_ONE && player->landing_speed < SLIP_SPEED)
        player->slipping_ticks = SLIPPING_TICKS;
    tick_launch(tick, LAUNCH_FALL, player->velocity);
    player->grace_ticks = tick->tuning->jump.grace_ticks + 1;
    return false;
}

void ground_resume(tick_t *tick)
{
    tick_enter(tick, body_can_stand(tick) ? STATE_GROUND : STATE_CROUCH);
}

void ground_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    body_ease_height(tick, tuning->body.height);
    update_sprint(tick);

    fix16_t top_speed = player->sprinting ? tuning->sprint.speed : tuning->walk.speed;
    fix16_t slope = ground_slope(player, tick->command->wish);
    top_speed -=
        fix_mul(top_speed, fix_mul(slope, slope > 0 ? tuning->walk.uphill : tuning->walk.downhill));
    if (player->stagger_ticks > 0)
        top_speed = fix_mul(top_speed, STAGGER_SPEED);
    if (player->sprinting)
        energy_drain(tick, fix_mul(tuning->energy.uphill, slope));
    ground_steer(tick, top_speed);
    if (!ground_travel(tick))
        return;

    fix16_t speed = player_level_speed(player);
    fix16_t pace = fix_share(speed, tuning->walk.speed, tuning->sprint.speed);
    ground_stride(tick, tick_share(tick, speed), fix_lerp(WALK_STEP, SPRINT_STEP, pace));
}
