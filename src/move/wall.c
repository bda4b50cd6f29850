#include "move/wall.h"

#include "move/moves.h"

#define CHEST F16(0.6) /* of the capsule's height */
#define DRAW_IN_SPEED F16(180)
#define KEPT_GAP F16(0.25)
#define SHUNNING F16(0.5)

bool wall_probe(const tick_t *tick, vec3_t direction, fix16_t reach, wall_t *wall)
{
    const player_t *player = tick->player;
    fix16_t length = tick->tuning->body.radius + reach;
    vec3_t chest = vec3_raised(player->position, fix_mul(player->height, CHEST));
    trace_t ray = body_probe(tick, shape_ray(), chest, vec3_scale(direction, length));
    if (!ray.hit || ray.stuck || fix_abs(ray.normal.z) > (uint32_t)tick->wall_rise)
        return false;
    fix16_t distance = fix_mul(length, ray.fraction) - tick->tuning->body.radius;
    *wall = (wall_t){ray.end, ray.normal, distance, ray.flags, ray.texture, ray.mover};
    return true;
}

bool wall_ahead(const tick_t *tick, vec3_t direction, fix16_t reach, wall_t *wall)
{
    /* The capsule finds the wall, and a ray makes sure that it is more than a kerb or a corner. */
    trace_t sweep =
        body_probe(tick, body_shape(tick), tick->player->position, vec3_scale(direction, reach));
    return sweep.hit && (sweep.normal.x != 0 || sweep.normal.y != 0) &&
           wall_probe(tick, vec3_negate(wall_outward(sweep.normal)),
                      reach + tick->tuning->body.radius, wall);
}

bool wall_find_again(const tick_t *tick, surface_flags_t flag, fix16_t reach, wall_t *wall)
{
    vec3_t inward = vec3_negate(wall_outward(tick->player->wall_normal));
    return wall_probe(tick, inward, reach, wall) && (wall->flags & flag);
}

void wall_take(tick_t *tick, const wall_t *wall)
{
    tick->player->wall_normal = wall->normal;
    tick->player->wall_point = wall->point;
    tick_use(tick, wall->texture, wall->mover);
}

bool wall_travel(tick_t *tick, const wall_t *wall)
{
    player_t *player = tick->player;
    vec3_t velocity = player->velocity;
    fix16_t pull = fix16_clamp(wall->distance - KEPT_GAP, 0, tick_share(tick, DRAW_IN_SPEED));
    vec3_t delta = vec3_along(tick_travel(tick, velocity), wall->normal, -pull);
    vec3_t from = player->position;
    body_ease_height(tick, tick->tuning->body.height);
    contacts_t contacts = body_slide(tick, delta);
    player->wall_point =
        vec3_add(wall->point, vec3_reject(vec3_sub(player->position, from), wall->normal));
    player->blocked = contacts.ceiling;
    return !((contacts.floor || contacts.wall) && air_land(tick, -velocity.z));
}

void wall_let_go(tick_t *tick)
{
    tick_launch(tick, LAUNCH_FALL, tick->player->velocity);
    tick->player->wall_grace_ticks = tick->tuning->jump.grace_ticks + 1;
}

bool wall_is_shunned(const tick_t *tick, vec3_t normal)
{
    return vec3_dot(tick_fresh_wish(tick), normal) > SHUNNING;
}

vec3_t wall_stick(const tick_t *tick)
{
    const command_t *command = tick->command;
    /* Whichever way brought the runner here means "onward", wherever the camera was. */
    if (tick->player->stick_is_old && command->forward < command->throttle / 2)
        return vec3(0, command->throttle, 0);
    return vec3(command->right, command->forward, 0);
}
