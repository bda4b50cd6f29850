/* Crouching, by choice or under a low ceiling. */
#include "move/moves.h"

#define CRAWL_LOOK F16(6)
#define CROUCH_STEP F16(20)

static bool wants_to_crouch(const tick_t *tick)
{
    return tick->tuning->crouch.enabled && tick_holds(tick, BUTTON_DUCK);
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
