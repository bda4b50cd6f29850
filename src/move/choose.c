/* The one place that decides which move wins. docs/moves.md shows the same table. */
#include "move/moves.h"

#define IN(state) (1U << STATE_##state)
#define ON_THE_GROUND (IN(GROUND) | IN(CROUCH) | IN(SLIDE) | IN(ROLL))

typedef struct {
    bool (*try_to_start)(tick_t *tick);
    uint32_t from; /* the states that it can interrupt */
} choice_t;

/* The first that can start, does. */
static const choice_t CHOICES[] = {
    {jump_try, ON_THE_GROUND | IN(AIR)},
    {slide_try, IN(GROUND)},
    {crouch_try, IN(GROUND)},
};

void choose_move(tick_t *tick)
{
    uint32_t state = 1U << tick->player->state;
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++)
        if ((CHOICES[i].from & state) && CHOICES[i].try_to_start(tick))
            return;
}
