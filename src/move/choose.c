/* The one place that decides which move wins. docs/moves.md shows the same table. */
#include "move/moves.h"

/* It can interrupt the states in `from`, and those that have any of `from_flags`. */
typedef struct {
    bool (*try_to_start)(tick_t *tick);
    uint32_t from, from_flags;
} choice_t;

/* The states whose rows say that they are caught from the air. */
static bool catch_try(tick_t *tick)
{
#define CAUGHT_BY(id, name, number, flags, caught_by, ...) [number] = (caught_by),
    static bool (*const tries[STATE_COUNT])(tick_t *) = {STATES(CAUGHT_BY)};
    for (state_t state = 0; state < STATE_COUNT; state++)
        if (tries[state] && tries[state](tick))
            return true;
    return false;
}

/* The first that can start, does. */
static const choice_t CHOICES[] = {
    /* What a button asks for. */
    {hook_try, IN(AIM), 0},
    {hook_let_go_try, IN(HOOK), 0},
    {aim_end_try, IN(AIM), 0},
    {aim_try, 0, CAN_AIM},
    {climb_let_go_try, IN(CLIMB), 0},
    {climb_try, 0, CAN_GRAB},
    {jump_try, IN(AIR), IS_GROUNDED},
    {kick_try, IN(RUN_UP) | IN(WALL_SLIDE), 0},
    {dive_try, IN(CLING), 0},
    {leap_try, IN(CLING), 0},
    {slide_try, IN(GROUND) | IN(CROUCH), 0},
    {crouch_try, IN(GROUND), 0},

    /* A ledge or a cling face in reach is what the runner was making for, so a jump pressed on
     * arrival is kept for it, and is not spent on a boost. */
    {ledge_up_try, IN(CLIMB) | IN(HANG), 0},
    {climb_jump_try, IN(CLIMB), 0},
    {vault_try, IN(GROUND), 0},
    {hang_try, IN(AIR) | IN(RUN_UP) | IN(WALL_SLIDE) | IN(CLING), 0},
    {cling_try, IN(AIR) | IN(RUN_UP) | IN(WALL_RUN) | IN(WALL_SLIDE), 0},
    {boost_try, IN(AIR) | IN(WALL_RUN) | IN(HANG), 0},

    /* What meeting a wall leads to. */
    {run_up_try, IN(GROUND) | IN(AIR), 0},
    {catch_try, IN(AIR), 0},
    {wall_slide_try, IN(AIR), 0},
};

void choose_move(tick_t *tick)
{
    state_t state = tick->player->state;
    for (const choice_t *choice = CHOICES; choice < CHOICES + COUNT_OF(CHOICES); choice++)
        if ((choice->from >> state & 1 || choice->from_flags & state_flags[state]) &&
            choice->try_to_start(tick))
            return;
}
