/* The slide. */
#include "move/curves.h"
#include "move/flow.h"
#include "move/moves.h"

#define STALL_SPEED F16(50)
#define SLIP_SPEED F16(65)
#define SLIP_SLOPE F16(0.2)
#define ENDLESS_SLOPE F16(0.3) /* the sine of the slope down which a slide does not end */
#define HELD_FROM F16(0.3)     /* the part of its curve that a slope draws out */
#define HELD_UNTIL F16(0.7)
#define TOP_SPEED_QUARTERS 7 /* of a sprint's, past which a slope adds nothing */

/* Whoever creeps down a chute with duck held wanted to slide. */
static bool slips_downhill(const tick_t *tick, fix16_t speed)
{
    const player_t *player = tick->player;
    return player->state == STATE_CROUCH && tick_holds(tick, BUTTON_DUCK) && speed > SLIP_SPEED &&
           -ground_slope(player, vec3_from_yaw(vec3_yaw(player->velocity))) > SLIP_SLOPE;
}

bool slide_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    const fix16_t speed = player_level_speed(player);
    const bool dashes = player->state == STATE_GROUND && player->presses.duck > 0 &&
                        speed >= tuning->slide.min_speed;
    if (!tuning->slide.enabled || !(dashes || slips_downhill(tick, speed)))
        return false;

    player->presses.duck = 0;
    tick_enter(tick, STATE_SLIDE);
    player->heading = vec3_yaw(player->velocity);
    fix16_t run = player->sprinting ? tuning->sprint.speed : int_min(speed, tuning->sprint.speed);
    player->carried_speed = int_max(speed, fix_mul(run, tuning->slide.speed));
    return true;
}

void slide_steer(tick_t *tick, fix16_t speed)
{
    player_t *player = tick->player;
    if (tick->command->throttle > 0)
        player->heading = angle_approach(player->heading, vec3_yaw(tick->command->wish),
                                         tick_turn(tick, tick->tuning->slide.turn_rate));
    player->velocity = vec3_scale(vec3_from_yaw(player->heading), speed);
}

/* A slope speeds a slide up or slows it, and going down one draws it out. True at the end. */
static bool advance(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    fix16_t descent = -ground_slope(player, vec3_from_yaw(player->heading));
    fix16_t gain = tick_share(tick, fix_mul(tuning->slide.slope_gain, descent));
    if (gain < 0 || player->carried_speed < tuning->sprint.speed * TOP_SPEED_QUARTERS / 4)
        player->carried_speed += gain;
    if (descent <= 0)
        player->carried_speed = flow_bleed(tick, player->carried_speed);

    fix16_t before = player->progress;
    tick_advance(tick, tuning->slide.time);
    if (before >= HELD_FROM && before < HELD_UNTIL)
        player->progress = fix_lerp(player->progress, before, fix_share(descent, 0, ENDLESS_SLOPE));
    return player->progress >= FIX_ONE;
}

void slide_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    bool over = advance(tick);
    fix16_t lowest = fix_mul(tuning->body.height, tuning->slide.height);
    fix16_t height = fix_lerp(tuning->body.height, lowest, curve_slide_depth(player->progress));
    body_set_height(tick, player->progress < FIX_HALF ? int_min(height, player->height) : height);

    slide_steer(tick, player->carried_speed);
    if (!ground_travel(tick))
        return;
    /* A late slide meets the lintel while still dropping, and must be given time to get under. */
    bool is_down = player->height <= lowest || player->progress >= FIX_HALF;
    fix16_t speed = player_level_speed(player);
    if (is_down && player->blocked && speed >= STALL_SPEED) {
        /* A wall turns the slide along itself, at the speed that is left. */
        player->heading = vec3_yaw(player->velocity);
        player->carried_speed = speed;
    }
    if (over || (is_down && speed < STALL_SPEED))
        ground_resume(tick);
}
