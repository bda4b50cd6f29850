/* Landings: plain, staggered or rolled. */
#include "move/curves.h"
#include "move/moves.h"

static void begin_roll(tick_t *tick)
{
    player_t *player = tick->player;
    fix16_t speed = player_level_speed(player);
    tick_enter(tick, STATE_ROLL);
    player->presses.duck = player->roll_ticks = 0;
    if (speed >= tick->tuning->roll.min_speed)
        player->heading = vec3_yaw(player->velocity);
    fix16_t from_fall = fix_mul(player->landing_speed, tick->tuning->flow.roll_gain);
    speed = int_max(speed, int_min(speed + from_fall, tick->tuning->flow.ceiling));
    player->carried_speed = int_max(speed, tick->tuning->roll.min_speed);
}

void roll_land(tick_t *tick, const footing_t *footing, fix16_t fall_speed)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    body_stand_on(tick, footing);
    player->velocity.z = 0;
    player->landing_speed = int_max(fall_speed, 0);
    player->events |= EVENT_LAND;

    if (bounce_try(tick, fall_speed))
        return;
    bool hard = fall_speed >= tuning->roll.hard_landing;
    if (hard && tuning->roll.enabled && player->roll_ticks > 0) {
        begin_roll(tick);
        return;
    }
    ground_resume(tick);
    if (hard) {
        player->events |= EVENT_STAGGER;
        player->stagger_ticks = fix16_to_int(tuning->roll.stagger_time * TICKS_PER_SECOND);
        player->velocity = VEC3_ZERO;
        player->sprint_charge = 0;
    } else if (!vec3_is_zero(player->velocity)) {
        player->heading = vec3_yaw(player->velocity);
    }
}

void roll_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    fix16_t before = curve_roll_travel(player->progress);
    bool over = tick_advance(tick, tuning->roll.time);
    fix16_t tucked = fix_mul(tuning->body.height, tuning->crouch.height);
    body_set_height(tick,
                    fix_lerp(tuning->body.height, tucked, curve_roll_depth(player->progress)));

    /* The curve's pace, against an even one. The last tick is cut short, so it has none to give. */
    fix16_t covered = fix_mul(curve_roll_travel(player->progress) - before, tuning->roll.time);
    fix16_t pace = over ? FIX_ONE : fix_div(covered, tick_share(tick, FIX_ONE));
    slide_steer(tick, fix_mul(player->carried_speed, pace));
    if (ground_travel(tick) && over)
        ground_resume(tick);
}
