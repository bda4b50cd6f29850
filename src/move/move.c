/* One tick of the runner: note the presses, choose a move, play the state, settle up. */
#include "move/move.h"

#include "move/carry.h"
#include "move/energy.h"
#include "move/flow.h"
#include "move/moves.h"

#define MAX_STATE_TICKS (5 * 60 * TICKS_PER_SECOND * FIX_ONE)
#define UPRIGHT_RATE F16(240)

void move_step(tick_t *tick)
{
#define STEP(id, name, number, ...) [number] = name##_step,
    static void (*const steps[STATE_COUNT])(tick_t *) = {STATES(STEP)};
    steps[tick->player->state](tick);
}

static void count_down(int32_t *ticks)
{
    if (*ticks > 0)
        --*ticks;
}

/* A press stays good for a few ticks. One that `lasts` stays good for as long as it is held. */
static void note_press(const tick_t *tick, int32_t *press, uint32_t button, bool lasts)
{
    if (tick->command->pressed & button)
        *press = tick->tuning->jump.buffer_ticks + 2;
    else if (*press > 1 || !(lasts && tick_holds(tick, button)))
        count_down(press);
}

static void note_controls(tick_t *tick)
{
    player_t *player = tick->player;
    note_press(tick, &player->presses.jump, BUTTON_JUMP, false);
    note_press(tick, &player->presses.grab, BUTTON_GRAB, true);
    note_press(tick, &player->presses.duck, BUTTON_DUCK, true);
    note_press(tick, &player->presses.aim, BUTTON_AIM, true);

    bool ducking = tick_holds(tick, BUTTON_DUCK);
    player->duck_ticks = ducking ? int_min(player->duck_ticks + 1, INT16_MAX) : 0;
    if (ducking)
        player->roll_ticks = tick->tuning->roll.window_ticks + 1;
    if (tick->command->stick_moved)
        player->stick_is_old = false;
}

/* Timers run on world time, so in slow motion only some ticks count. */
static void run_timers(player_t *player)
{
    fix16_t before = player->state_ticks;
    player->state_ticks += player->time_scale;
    bool whole_tick = before >> FIX_BITS != player->state_ticks >> FIX_BITS;
    if (player->state_ticks >= MAX_STATE_TICKS)
        player->state_ticks -= FIX_ONE;
    if (player->state == STATE_AIM && player->aimed_from_ticks < MAX_STATE_TICKS)
        player->aimed_from_ticks += player->time_scale;
    if (!whole_tick)
        return;
    count_down(&player->recovery_wait_ticks);
    count_down(&player->stagger_ticks);
    count_down(&player->grace_ticks);
    count_down(&player->wall_grace_ticks);
    count_down(&player->regrab_ticks);
    count_down(&player->slipping_ticks);
    count_down(&player->lunge_ticks);
    count_down(&player->lunge_wait_ticks);
    count_down(&player->roll_ticks);
    count_down(&player->line_wait_ticks);
    count_down(&player->flow.window_ticks);
}

static void turn_body(tick_t *tick)
{
    player_t *player = tick->player;
    if (player_stance(player) == STATE_CLIMB)
        return;
    bool turns_to_aim = player->state == STATE_AIM && !state_is_on_wall(player->aimed_from);
    player->yaw =
        angle_approach(player->yaw, turns_to_aim ? tick->command->view_yaw : player->heading,
                       tick_turn(tick, tick->tuning->body.turn_rate));
    player->pitch =
        (turn_t)angle_approach((angle_t)player->pitch, 0, tick_turn(tick, UPRIGHT_RATE));
}

void move_tick(player_t *player, const command_t *command, const surroundings_t *surroundings)
{
    tick_t tick = tick_begin(player, command, surroundings);
    note_controls(&tick);
    choose_move(&tick);
    carry_settle(&tick);
    flow_note_move(&tick);
    move_step(&tick);
    carry_settle(&tick);
    flow_note_move(&tick);
    preview_target(&tick);
    run_timers(player);
    turn_body(&tick);
    energy_settle(&tick);

    for (int i = 0; i < 3; i++)
        player->position.axis[i] =
            fix16_clamp(player->position.axis[i], -MOVE_WORLD_EDGE, MOVE_WORLD_EDGE);
}
