/* Riding a rope. */
#include "move/line.h"
#include "move/moves.h"

#define LEVEL_ROPE F16(0.04) /* the sine of a slope that counts for nothing */
#define END_ROOM F16(40)     /* a rope is not caught this near the end that it would lead to */
#define LEAVES_BEFORE F16(8)
#define CLEARLY_ALONG F16(60)

static bool goes_forward(const player_t *player, vec3_t along)
{
    fix16_t speed = vec3_dot(vec3_flat(player->velocity), along);
    if (fix_abs(along.z) > LEVEL_ROPE)
        return along.z < 0;
    return (fix_abs(speed) > CLEARLY_ALONG ? speed
                                           : vec3_dot(vec3_from_yaw(player->heading), along)) >= 0;
}

bool zip_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    held_line_t line;
    if (!tuning->zip.enabled || !line_find(tick, ENTITY_ZIPLINE, tuning->zip.reach, &line))
        return false;
    bool forward = goes_forward(player, line.along);
    if ((forward ? line.length - line.place : line.place) < int_min(END_ROOM, line.length / 2))
        return false;
    vec3_t way = forward ? line.along : vec3_negate(line.along);
    fix16_t brought = vec3_dot(player->velocity, vec3_normalize(vec3_flat(way)));
    line_catch(tick, STATE_ZIP, &line, way, int_max(brought, tuning->zip.min_speed));
    return true;
}

void zip_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (player->presses.jump > 0)
        player->velocity.z = int_max(player->velocity.z, 0);
    if (line_let_go_try(tick, tuning->zip.lift, !tuning->zip.enabled)) {
        air_step(tick);
        return;
    }
    held_line_t line = line_held(tick);
    bool forward = vec3_dot(player->line_way, line.along) >= 0;
    player->line_way = forward ? line.along : vec3_negate(line.along);
    fix16_t speed = player->carried_speed;
    fix16_t gain = tick_share(
        tick, fix_mul(fix_mul(tuning->air.gravity, -player->line_way.z), tuning->zip.pull));
    speed = int_max(int_min(speed + gain, int_max(speed, tuning->zip.max_speed)),
                    tuning->zip.min_speed);
    player->carried_speed = speed;
    player->velocity = vec3_scale(player->line_way, speed);
    player->heading = vec3_yaw(player->line_way);

    line.place =
        fix16_clamp(line.place + tick_share(tick, forward ? speed : -speed), 0, line.length);
    bool at_end = (forward ? line.length - line.place : line.place) <= LEAVES_BEFORE;
    if (!line_hang(tick, &line, vec3_negate(VEC3_UP)) || at_end)
        line_let_go_try(tick, 0, true);
}
