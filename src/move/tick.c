#include "move/tick.h"

tick_t tick_begin(player_t *player, const command_t *command, const surroundings_t *surroundings)
{
    const tuning_t *tuning = surroundings->tuning;
    return (tick_t){
        .player = player,
        .command = command,
        .surroundings = surroundings,
        .terrain = surroundings->terrain,
        .level = surroundings->terrain->level,
        .tuning = tuning,
        .seconds = FINE_ONE / TICKS_PER_SECOND,
        .floor_rise = cosine_of_degrees(tuning->body.max_slope),
        .wall_rise = angle_sin(angle_from_degrees(tuning->wall_slide.max_lean)),
    };
}

bool tick_advance(tick_t *tick, fix16_t duration)
{
    player_t *player = tick->player;
    fix16_t step = tick_share(tick, fix_div(FIX_ONE, duration)) + 1;
    player->progress = int_min(player->progress + step, FIX_ONE);
    return player->progress == FIX_ONE;
}

void tick_enter(tick_t *tick, state_t state)
{
    player_t *player = tick->player;
    if (state_is_on_wall(state) && !state_is_on_wall(player->state))
        player->stick_is_old = tick->command->throttle > 0;
    if (state != STATE_AIR)
        player->grace_ticks = player->wall_grace_ticks = 0;
    if (state_is_grounded(state))
        player->stick_is_old = false;
    if (state_flags[state] & (IS_GROUNDED | HOLDS_LEDGE)) {
        player->wall_jumps = 0;
        player->spent_wall = VEC3_ZERO;
    }
    player->state = state;
    player->state_ticks = 0;
    player->progress = 0;
    player->resting = player->coasting = player->blocked = false;
    player->lunge_ticks = 0;
    player->target = ENTITY_NONE;
    player->events |= EVENT_ENTER;
}

void tick_use(tick_t *tick, uint32_t texture, uint32_t mover)
{
    tick->player->texture = texture;
    tick->player->mover = mover;
    if (tick->level->texture_flags[texture] & SURFACE_KILL)
        tick->player->events |= EVENT_KILLED;
}

void tick_launch(tick_t *tick, launch_t launch, vec3_t velocity)
{
    player_t *player = tick->player;
    tick_enter(tick, STATE_AIR);
    player->velocity = velocity;
    player->launch = launch;
    player->launch_speed = player_level_speed(player);
    player->jump_held = launch == LAUNCH_JUMP;
    player->grace_ticks = player->wall_grace_ticks = 0;
    if (launch != LAUNCH_FALL) {
        player->events |= EVENT_LAUNCH;
        player->slipping_ticks = 0;
    }
}

fix16_t tick_speed_to_rise(const tick_t *tick, fix16_t height)
{
    return wide_sqrt(2 * (wide_t)tick->tuning->air.gravity * height);
}
