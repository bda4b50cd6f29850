/* The one place that decides which move wins. docs/moves.md shows the same table. */
#include "move/moves.h"

#define IN(state) (1U << STATE_##state)
#define ON_THE_GROUND (IN(GROUND) | IN(CROUCH) | IN(SLIDE) | IN(ROLL))
#define AGAINST_A_WALL (IN(RUN_UP) | IN(WALL_RUN) | IN(WALL_SLIDE) | IN(CLING))

typedef struct {
    bool (*try_to_start)(tick_t *tick);
    uint32_t from; /* the states that it can interrupt */
} choice_t;

/* The first that can start, does. */
static const choice_t CHOICES[] = {
    /* What a button asks for. */
    {hook_try, IN(AIM)},
    {aim_end_try, IN(AIM)},
    {aim_try, ON_THE_GROUND | IN(AIR) | AGAINST_A_WALL | IN(CLIMB) | IN(HANG)},
    {climb_let_go_try, IN(CLIMB)},
    {climb_try, ON_THE_GROUND | IN(AIR) | AGAINST_A_WALL | IN(HANG)},
    {jump_try, ON_THE_GROUND | IN(AIR)},
    {kick_try, IN(RUN_UP) | IN(WALL_SLIDE)},
    {dive_try, IN(CLING)},
    {leap_try, IN(CLING)},
    {slide_try, IN(GROUND)},
    {crouch_try, IN(GROUND)},

    /* A ledge or a cling face in reach is what the runner was making for, so a jump pressed on
     * arrival is kept for it, and is not spent on a boost. */
    {ledge_up_try, IN(CLIMB) | IN(HANG)},
    {climb_jump_try, IN(CLIMB)},
    {vault_try, IN(GROUND)},
    {hang_try, IN(AIR) | IN(RUN_UP) | IN(WALL_SLIDE) | IN(CLING)},
    {cling_try, IN(AIR) | IN(RUN_UP) | IN(WALL_RUN) | IN(WALL_SLIDE)},
    {boost_try, IN(AIR) | IN(WALL_RUN) | IN(HANG)},

    /* What meeting a wall leads to. */
    {run_up_try, IN(GROUND) | IN(AIR)},
    {wall_run_try, IN(AIR)},
    {wall_slide_try, IN(AIR)},
};

void choose_move(tick_t *tick)
{
    uint32_t state = 1U << tick->player->state;
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++)
        if ((CHOICES[i].from & state) && CHOICES[i].try_to_start(tick))
            return;
}
