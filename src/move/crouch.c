/* Crouching, by choice or under a low ceiling. */
#include "move/moves.h"

#define CRAWL_LOOK F16(6)
#define GATE_DEPTH F16(32)
#define CROUCH_STEP F16(20)

bool crouch_gate_is_ahead(const tick_t *tick, vec3_t direction, fix16_t reach)
{
    const tuning_t *tuning = tick->tuning;
    vec3_t feet = tick->player->position;
    shape_t lowest =
        shape_capsule(tuning->body.radius, fix_mul(tuning->body.height, tuning->slide.height));
    vec3_t through = vec3_scale(direction, reach + GATE_DEPTH);
    if (body_probe(tick, lowest, feet, through).hit)
        return false;
    trace_t lintel =
        body_probe(tick, body_standing_shape(tick), feet, vec3_scale(direction, reach));
    /* A gap under a railing is not a way on. */
    return lintel.hit &&
           vec3_dot(vec3_normalize(vec3_flat(lintel.normal)), direction) < -FIX_HALF &&
           body_probe(tick, lowest, vec3_add(feet, through), vec3(0, 0, -tuning->body.height)).hit;
}

/* Pushing at a low gate ducks under it. That is slow, so a slide is still worth learning. */
static bool wants_to_crouch(const tick_t *tick)
{
    const player_t *player = tick->player;
    if (!tick->tuning->crouch.enabled)
        return false;
    bool held_up = player->state == STATE_CROUCH ||
                   (player->blocked && player_level_speed(player) < tick->tuning->walk.speed);
    return tick_holds(tick, BUTTON_DUCK) ||
           (held_up && tick->command->throttle > 0 &&
            crouch_gate_is_ahead(tick, tick->command->wish, CRAWL_LOOK));
}

bool crouch_try(tick_t *tick)
{
    if (!wants_to_crouch(tick) && body_can_stand(tick))
        return false;
    tick_enter(tick, STATE_CROUCH);
    return true;
}

/* A crouch goes wherever a slide does, so that no slide can end in a trap. */
static bool must_crawl(const tick_t *tick, fix16_t crouched, fix16_t lowest)
{
    const player_t *player = tick->player;
    fix16_t radius = tick->tuning->body.radius;
    if (!player->blocked && player->height >= crouched)
        return false;
    vec3_t ahead = vec3_scale(tick->command->wish, CRAWL_LOOK);
    return body_probe(tick, shape_capsule(radius, crouched), player->position, ahead).hit &&
           !body_probe(tick, shape_capsule(radius, lowest), player->position, ahead).hit;
}

void crouch_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (!wants_to_crouch(tick) && body_can_stand(tick)) {
        tick_enter(tick, STATE_GROUND);
        ground_step(tick);
        return;
    }
    fix16_t crouched = fix_mul(tuning->body.height, tuning->crouch.height);
    fix16_t lowest = int_min(fix_mul(tuning->body.height, tuning->slide.height), crouched);
    body_ease_height(tick, must_crawl(tick, crouched, lowest) ? lowest : crouched);

    player->presses.duck = 0;
    player->sprinting = false;
    player->sprint_charge = 0;
    ground_steer(tick, tuning->crouch.speed);
    if (ground_travel(tick))
        ground_stride(tick, tick_share(tick, player_level_speed(player)), CROUCH_STEP);
}
