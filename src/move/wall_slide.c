/* Sliding down a wall. */
#include "move/moves.h"
#include "move/wall.h"

#define FACING F16(0.6) /* the cosine of the widest angle to the wall; a diagonal is within it */
#define REACH F16(14)
#define SIDEWAYS_BRAKING F16(700)
#define STALLED F16(0.02) /* a drop in a tick */
#define LIP_STEP F16(3)

static bool is_able(const tick_t *tick)
{
    return tick->tuning->wall_slide.enabled && !tick->player->exhausted &&
           !tick_holds(tick, BUTTON_DUCK);
}

bool wall_slide_try(tick_t *tick)
{
    player_t *player = tick->player;
    if (!is_able(tick) || player->velocity.z > 0)
        return false;
    vec3_t facing = vec3_from_yaw(player->heading);
    wall_t wall;
    if (!wall_ahead(tick, facing, WALL_TOUCH, &wall) || !(wall.flags & SURFACE_RUN) ||
        -vec3_dot(facing, wall_outward(wall.normal)) < FACING ||
        vec3_dot(player->velocity, wall_outward(wall.normal)) > WALL_LEAVING ||
        wall_is_shunned(tick, wall.normal) || wall.distance > REACH)
        return false;
    tick_enter(tick, STATE_WALL_SLIDE);
    wall_take(tick, &wall);
    return true;
}

/* A lip that is too thin to stand on would otherwise hold the runner there for ever. */
static void slip_off_a_lip(tick_t *tick, fix16_t dropped)
{
    const player_t *player = tick->player;
    if (player->velocity.z > -tick->tuning->wall_slide.speed || dropped > STALLED)
        return;
    (void)body_slide(tick, vec3_scale(wall_outward(player->wall_normal), LIP_STEP));
    (void)body_slide(tick, vec3(0, 0, -LIP_STEP));
}

void wall_slide_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    wall_t wall;
    if (!is_able(tick) || !wall_find_again(tick, SURFACE_RUN, REACH, &wall) ||
        wall_is_shunned(tick, wall.normal)) {
        wall_let_go(tick);
        air_step(tick);
        return;
    }
    wall_take(tick, &wall);
    player->heading = wall_facing(wall.normal);

    vec3_t right = wall_right(wall.normal);
    fix16_t across =
        fix_approach(vec3_dot(player->velocity, right), 0, tick_share(tick, SIDEWAYS_BRAKING));
    bool too_fast = player->velocity.z < -tuning->wall_slide.speed;
    fix16_t rise =
        fix_approach(player->velocity.z, -tuning->wall_slide.speed,
                     tick_share(tick, too_fast ? tuning->wall_slide.braking : tuning->air.gravity));
    vec3_t up = vec3_reject(VEC3_UP, wall.normal);
    player->velocity = vec3_along(vec3_scale(right, across), up, fix_div(rise, up.z));
    const fix16_t before = player->position.z;
    if (wall_travel(tick, &wall))
        slip_off_a_lip(tick, before - player->position.z);
}
