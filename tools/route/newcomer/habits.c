#include "route/newcomer/habits.h"

#include "math/random.h"

#define MOST_ASLANT TURN_DEG(5)
#define EARLIEST F16(45)
#define LATEST F16(-15)
#define AIMING_LEAD F16(60)
#define UNDER_THE_NOSE F16(60) /* a goal that is nearer is not turned to */
#define LATE_TICKS 2

static bool asks_for(const waypoint_t *goal, int move)
{
    const bool is_any = goal->states == MOVE_BIT(STATE_COUNT) - 1;
    const bool is_floor = goal->states == states_with(IS_GROUNDED);
    return (goal->by | (is_any || is_floor ? 0 : goal->states)) & MOVE_BIT(move);
}

static bool has_waited(const habits_t *habits, int32_t least, int32_t most)
{
    return habits->ticks >= least + (most - least) * habits->patience / 100;
}

static bool is_hit(const sim_t *sim, const level_t *level, vec3_t from, vec3_t delta)
{
    terrain_room_t room;
    const terrain_t terrain = sim_terrain(&room, sim, level);
    const trace_t trace = terrain_sweep(&terrain, shape_ray(), from, delta);
    return trace.hit || trace.stuck;
}

static bool is_at_an_edge(const sim_t *sim, const level_t *level, fix16_t lead)
{
    const player_t *player = &sim->player;
    const vec3_t ahead = vec3_along(player->position, vec3_from_yaw(player->heading), lead);
    return !is_hit(sim, level, vec3_raised(ahead, F16(50)), vec3(0, 0, F16(-110)));
}

static bool is_near_the_end_of_a_wall(const habits_t *habits, const sim_t *sim,
                                      const level_t *level)
{
    const player_t *player = &sim->player;
    const fix16_t lead = fix16_from_int(170 - habits->patience * 3 / 2);
    const vec3_t ahead = vec3_along(player->position, vec3_from_yaw(player->heading), lead);
    return !is_hit(sim, level, vec3_raised(ahead, F16(30)),
                   vec3_scale(player->wall_normal, F16(-40)));
}

/* Or else the runner does not yet face it, and turning the camera behind them would not help. */
static bool is_in_view(const sim_t *sim, const waypoint_t *goal)
{
    const angle_t bearing = vec3_yaw(vec3_sub(goal->point, sim->player.position));
    return angle_distance(sim->camera.view.yaw, bearing) < ANGLE_DEG(35) ||
           angle_distance(sim->player.heading, bearing) > ANGLE_DEG(15);
}

static void head_for(const habits_t *habits, const sim_t *sim, vec3_t place, input_t *input)
{
    const vec3_t way = vec3_flat(vec3_sub(place, sim->player.position));
    if (vec3_length(way) < UNDER_THE_NOSE)
        return;
    const angle_t wanted = vec3_yaw(way) + (angle_t)habits->aslant;
    angle_t stick = sim->camera.view.yaw - wanted;
    stick += camera_heading_for(&sim->camera, stick) - wanted;
    input->move_forward = (int8_t)fix16_to_int(angle_cos(stick) * INPUT_AXIS_MAX);
    input->move_right = (int8_t)fix16_to_int(angle_sin(stick) * INPUT_AXIS_MAX);
}

/* Whether jump is pressed afresh. */
static bool is_time_to_jump(const habits_t *habits, const sim_t *sim, const level_t *level,
                            const waypoint_t *goal)
{
    const player_t *player = &sim->player;
    const bool kicks = asks_for(goal, MOVE_LAUNCHES + LAUNCH_KICK);
    switch (player->state) {
    case STATE_AIR:
        return player->launch == LAUNCH_FALL && player->grace_ticks > 0 &&
               habits->ticks >= LATE_TICKS;
    case STATE_CLING:
        return has_waited(habits, 8, 45);
    case STATE_WALL_RUN:
        return asks_for(goal, MOVE_LAUNCHES + LAUNCH_BOOST) && has_waited(habits, 6, 10) &&
               (has_waited(habits, 45, 60) || is_near_the_end_of_a_wall(habits, sim, level));
    case STATE_RUN_UP:
        return kicks && has_waited(habits, 20, 36);
    case STATE_WALL_SLIDE:
        return kicks && has_waited(habits, 2, 10);
    case STATE_SWING:
        return has_waited(habits, 14, 40);
    case STATE_AIM:
        return has_waited(habits, 8, 25) && player->can_hook;
    default:
        return state_is_grounded(player->state) &&
               ((habits->lead > 0 && is_at_an_edge(sim, level, habits->lead)) ||
                (player->state == STATE_GROUND && player->blocked && !kicks));
    }
}

static bool is_time_to_aim(const habits_t *habits, const sim_t *sim, const level_t *level)
{
    const player_t *player = &sim->player;
    if (player->state == STATE_AIR)
        return player->launch != LAUNCH_HOOK && has_waited(habits, 3, 18);
    return (player->state == STATE_AIM && (player->can_hook || habits->ticks < 10)) ||
           (player->state == STATE_GROUND && is_at_an_edge(sim, level, AIMING_LEAD));
}

static uint16_t choose_buttons(const habits_t *habits, const sim_t *sim, const level_t *level,
                               const waypoint_t *goal)
{
    const player_t *player = &sim->player;
    const bool was_jumping = habits->last.buttons & BUTTON_JUMP;
    uint16_t buttons = 0;
    if (is_time_to_jump(habits, sim, level, goal) ? !was_jumping
                                                  : was_jumping && player->state == STATE_AIR)
        buttons |= BUTTON_JUMP;
    if (asks_for(goal, MOVE_LAUNCHES + LAUNCH_BOUNCE) && player->state == STATE_AIR)
        buttons |= BUTTON_JUMP;
    if (asks_for(goal, STATE_CLIMB) || player->state == STATE_CLIMB)
        buttons |= BUTTON_GRAB;
    if (asks_for(goal, STATE_HOOK) && is_time_to_aim(habits, sim, level))
        buttons = BUTTON_AIM | (player->state == STATE_AIM ? buttons : 0);

    /* Duck is let go now and then on foot, since a slide needs a new press. */
    const bool stays_low = asks_for(goal, STATE_SLIDE) || asks_for(goal, STATE_ROLL);
    if (stays_low && (player->state != STATE_GROUND || habits->ticks % 12 > 5))
        buttons |= BUTTON_DUCK;
    if (asks_for(goal, MOVE_LAUNCHES + LAUNCH_DIVE) && player->state == STATE_CLING &&
        buttons & BUTTON_JUMP)
        buttons |= BUTTON_DUCK;
    return buttons;
}

input_t habits_play(habits_t *habits, const sim_t *sim, const level_t *level,
                    const waypoint_t *goal)
{
    const player_t *player = &sim->player;
    if (player->state != habits->state || habits->ticks == 0) {
        habits->state = player->state;
        habits->ticks = 0;
        habits->aslant = random_between(&habits->chance, -MOST_ASLANT, MOST_ASLANT);
        habits->lead = random_between(&habits->chance, LATEST, EARLIEST);
        habits->patience = random_between(&habits->chance, 0, 100);
    }
    habits->ticks++;

    input_t input = habits->last;
    const bool has_bounced = player->state == STATE_AIR && player->launch == LAUNCH_BOUNCE &&
                             player->state_ticks <= 3 * FIX_ONE;
    if (state_is_grounded(player->state) || has_bounced)
        head_for(habits, sim, goal->point, &input);
    else if (player->state == STATE_CLIMB || player->state == STATE_HANG ||
             player->state == STATE_CLING || player->state == STATE_HOOK)
        input = (input_t){.move_forward = INPUT_AXIS_MAX};
    else if (player->state == STATE_AIM)
        input = (input_t){0};
    if (player->state == STATE_GROUND && asks_for(goal, STATE_HOOK) && !is_in_view(sim, goal))
        return habits->last = (input_t){.buttons = BUTTON_RECENTER};
    input.buttons = choose_buttons(habits, sim, level, goal);
    return habits->last = input;
}
