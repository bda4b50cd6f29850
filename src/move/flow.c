#include "move/flow.h"

#include "move/wall.h"

#define LN_2 F16(0.693)
#define LEAST_BLEED F16(4) /* a second, so that the last of the excess does go */
#define MAX_LINKS 99

#define BY(launch) (1U << (STATE_COUNT + LAUNCH_##launch))
#define FLIGHT (~0U << STATE_COUNT)
#define IF_HOLDS_LINE(id, name, number, flags, ...) | ((flags)&HOLDS_LINE ? 1U << (number) : 0)
#define ON_A_LINE (0 STATES(IF_HOLDS_LINE))
#define PLAIN (IN(GROUND) | BY(FALL))
_Static_assert(STATE_COUNT + LAUNCH_COUNT <= 32, "a bit for each move");

/* Each row is one kind of link. */
static const struct {
    uint32_t from, to;
} LINKS[] = {
    {IN(HOOK) | BY(HOOK) | BY(LET_GO),
     IN(SLIDE) | IN(ROLL) | IN(WALL_RUN) | IN(LEDGE_UP) | BY(JUMP) | BY(BOOST)},
    {FLIGHT, IN(SLIDE)},
    {FLIGHT, IN(ROLL)},
    {IN(SLIDE), BY(JUMP)},
    {IN(ROLL), BY(JUMP) | IN(SLIDE)},
    {IN(WALL_RUN), BY(BOOST)},
    {BY(BOOST), IN(WALL_RUN)},
    {IN(LEDGE_UP), BY(JUMP) | IN(SLIDE)},
    {FLIGHT | IN(WALL_RUN), ON_A_LINE},
};

static int32_t kind_of_link(int32_t from, int32_t to)
{
    for (size_t i = 0; i < COUNT_OF(LINKS); i++)
        if (LINKS[i].from >> from & LINKS[i].to >> to & 1)
            return (int32_t)i + 1;
    return 0;
}

static fix16_t raised(const tick_t *tick, fix16_t speed, fix16_t ceiling)
{
    return int_max(speed, fix_lerp(speed, ceiling, tick->tuning->flow.gain));
}

/* False if the move is too slow to be part of a chain. */
static bool pay(tick_t *tick, fix16_t ceiling)
{
    player_t *player = tick->player;
    if (player->state != STATE_AIR) {
        if (player->carried_speed < tick->tuning->slide.min_speed)
            return false;
        player->carried_speed = raised(tick, player->carried_speed, ceiling);
        return true;
    }
    /* A boost's push stays as it is, so that the far wall is where the player expects it. */
    vec3_t onward = vec3_flat(player->velocity);
    if (player->launch == LAUNCH_BOOST)
        onward = vec3_reject(onward, wall_outward(player->wall_normal));
    fix16_t speed = vec3_length(onward);
    if (speed < tick->tuning->slide.min_speed)
        return false;
    player->velocity =
        vec3_along(player->velocity, vec3_normalize(onward), raised(tick, speed, ceiling) - speed);
    player->launch_speed = player_level_speed(player);
    return true;
}

static void make_link(tick_t *tick, int32_t kind)
{
    flow_t *flow = &tick->player->flow;
    const tuning_t *tuning = tick->tuning;
    bool repeated = kind == flow->recent[0] || kind == flow->recent[1];
    if (!pay(tick, repeated ? tuning->flow.repeat_ceiling : tuning->flow.ceiling))
        return;
    flow->recent[1] = flow->recent[0];
    flow->recent[0] = kind;
    flow->links = int_min(flow->links + 1, MAX_LINKS);
    tick->player->events |= EVENT_LINK;
}

static bool chain_is_over(const tick_t *tick)
{
    const player_t *player = tick->player;
    return player->flow.links > 0 && player->flow.window_ticks == 0 &&
           player->flow.move == STATE_GROUND &&
           player_level_speed(player) < tick->tuning->sprint.speed + tick->tuning->sprint.speed / 8;
}

void flow_note_move(tick_t *tick)
{
    player_t *player = tick->player;
    flow_t *flow = &player->flow;
    state_t stance = player_stance(player);
    int32_t move = stance == STATE_AIR ? STATE_COUNT + (int32_t)player->launch : (int32_t)stance;
    int32_t ended = flow->move;
    if (move == ended) {
        if (chain_is_over(tick))
            *flow = (flow_t){.move = move};
        return;
    }
    flow->move = move;
    /* Running off an edge ends nothing, but any landing or catch does. */
    bool has_arrived = state_is_grounded(stance) || state_flags[stance] & HOLDS_LINE;
    if (!(PLAIN >> ended & 1) || (ended != STATE_GROUND && has_arrived)) {
        flow->last_move = ended;
        flow->window_ticks = tick->tuning->flow.window_ticks + 1;
    }
    if (PLAIN >> move & 1)
        return;
    int32_t kind = flow->window_ticks > 0 ? kind_of_link(flow->last_move, move) : 0;
    flow->window_ticks = 0;
    if (kind && tick->tuning->flow.enabled && player->state != STATE_AIM)
        make_link(tick, kind);
}

fix16_t flow_bleed(const tick_t *tick, fix16_t speed)
{
    const tuning_t *tuning = tick->tuning;
    fix16_t excess = speed - tuning->sprint.speed;
    if (excess <= 0)
        return speed;
    fix16_t loss = fix_mul(tick_share(tick, excess), fix_div(LN_2, tuning->flow.half_life));
    loss = int_min(int_max(loss, tick_share(tick, LEAST_BLEED)),
                   tick_share(tick, tuning->walk.overspeed_drag));
    return fix_approach(speed, tuning->sprint.speed, loss);
}
