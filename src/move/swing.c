/* Swinging on a bar. `progress` goes once round it: a half is straight below, and more is ahead. */
#include "move/line.h"
#include "move/moves.h"

#define SQUARE_ON F16(20)        /* a slower crossing says nothing of which way the runner faces */
#define PER_RADIAN F16(0.159155) /* of a turn */
#define MOST_CAUGHT TURN_DEG(75)
#define PUMPED_UP_TO F16(330) /* as a speed at the bottom */
#define LEAST_ONWARD F16(220)
#define LEAST_RISE F16(130)
#define HOLDING_BACK F16(-0.5)

static angle_t swing_angle(const player_t *player)
{
    return ((angle_t)player->progress << FIX_BITS) - ANGLE_HALF;
}

static vec3_t in_plane(vec3_t way, fix16_t ahead, fix16_t up)
{
    return vec3_raised(vec3_scale(way, ahead), up);
}

bool swing_try(tick_t *tick)
{
    player_t *player = tick->player;
    held_line_t line;
    if (!tick->tuning->swing.enabled ||
        !line_find(tick, ENTITY_BAR, tick->tuning->swing.reach, &line))
        return false;
    vec3_t way = vec3_normalize(vec3(line.along.y, -line.along.x, 0));
    fix16_t crossing = vec3_dot(player->velocity, way);
    if ((fix_abs(crossing) > SQUARE_ON ? crossing : vec3_dot(vec3_from_yaw(player->heading), way)) <
        0)
        way = vec3_negate(way);

    /* The level speed is all kept, whatever the angle of the catch. */
    vec3_t arm = vec3_sub(body_middle(tick), vec3_along(line.from, line.along, line.place));
    turn_t angle =
        int_clamp((turn_t)angle_atan2(vec3_dot(arm, way), -arm.z), -MOST_CAUGHT, MOST_CAUGHT);
    line_catch(tick, STATE_SWING, &line, way,
               fix_abs(crossing) > SQUARE_ON ? player_level_speed(player) : 0);
    player->progress = (fix16_t)(((angle_t)angle + ANGLE_HALF) >> FIX_BITS);
    return true;
}

/* The stick adds to a swing that goes its way, up to a point. */
static fix16_t pump(const tick_t *tick, fix16_t speed, fix16_t depth)
{
    const player_t *player = tick->player;
    fix16_t push =
        fix_mul(vec3_dot(tick->command->wish, player->line_way), tick->command->throttle);
    wide_t at_bottom = (wide_t)speed * speed + 2 * (wide_t)tick->tuning->air.gravity * depth;
    if (push == 0)
        return -fix_mul(speed, tick->tuning->swing.drag);
    bool goes_its_way = (push > 0) == (speed >= 0);
    return goes_its_way && at_bottom < (wide_t)PUMPED_UP_TO * PUMPED_UP_TO
               ? fix_mul(push, tick->tuning->swing.pump)
               : 0;
}

/* A jump that is too late or too early for the arc still goes the way that the runner faces, or
 * that the stick asks for. */
static void throw_onward(tick_t *tick)
{
    player_t *player = tick->player;
    const bool turns_back = vec3_dot(tick->command->wish, player->line_way) < HOLDING_BACK;
    const vec3_t way = turns_back ? vec3_negate(player->line_way) : player->line_way;
    if (vec3_dot(player->velocity, way) < LEAST_ONWARD)
        player->velocity = in_plane(way, LEAST_ONWARD, int_max(player->velocity.z, LEAST_RISE));
}

/* Gravity's share along the arc. It stays whole above the bar, so that no handstand balances. */
static fix16_t weight(angle_t angle)
{
    const fix16_t sine = angle_sin(angle);
    return angle_cos(angle) >= 0 ? sine : sine < 0 ? -FIX_ONE : FIX_ONE;
}

void swing_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    const bool jumps = player->presses.jump > 0;
    if (jumps)
        throw_onward(tick);
    if (line_let_go_try(tick, tuning->swing.lift, !tuning->swing.enabled)) {
        if (jumps)
            line_make_for_a_bar(tick);
        air_step(tick);
        return;
    }
    const fix16_t arm = fix_mul(tuning->body.height, LINE_ARM), tempo = tuning->swing.tempo;
    angle_t angle = swing_angle(player);
    fix16_t speed = player->carried_speed;
    fix16_t pull = pump(tick, speed, fix_mul(arm, FIX_ONE - angle_cos(angle))) -
                   fix_mul(tuning->air.gravity, weight(angle));
    speed += fix_mul(tick_share(tick, pull), tempo);
    fix16_t radians = fix_div(fix_mul(tick_share(tick, speed), tempo), arm);
    player->progress = (player->progress + fix_mul(radians, PER_RADIAN)) & (FIX_ONE - 1);
    player->carried_speed = speed;

    angle = swing_angle(player);
    const fix16_t sine = angle_sin(angle), cosine = angle_cos(angle);
    player->velocity = vec3_scale(in_plane(player->line_way, cosine, sine), speed);
    held_line_t line = line_held(tick);
    if (!line_hang(tick, &line, in_plane(player->line_way, sine, -cosine)))
        line_let_go_try(tick, 0, true);
}
