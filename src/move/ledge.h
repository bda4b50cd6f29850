/* Finding ledges, and the way up onto them. */
#ifndef MOVE_LEDGE_H
#define MOVE_LEDGE_H

#include "move/wall.h"

#define LEDGE_CHEST F16(0.7) /* of the standing height; a ledge no higher is mantled */
#define LEDGE_GAP F16(2.5)   /* between a hanging capsule and the edge */

typedef struct {
    vec3_t edge;
    vec3_t normal; /* level, out from the wall below the edge */
    uint32_t texture, mover;
} ledge_t;

/* Looks for a walkable top that allows ledges, between `low` and `high` above the feet, whose edge
 * is within `reach` of the capsule in the level unit direction `inward`. */
bool ledge_find(const tick_t *tick, vec3_t inward, fix16_t reach, fix16_t low, fix16_t high,
                ledge_t *ledge);

/* Whether `ledge` is the top of a thin wall with a long fall behind it. */
bool ledge_guards_a_drop(const tick_t *tick, const ledge_t *ledge);

/* Starts to pull up onto `ledge`, if the standing capsule fits all the way. A mantle is quick, and
 * keeps some of `speed`. */
bool ledge_up_begin(tick_t *tick, const ledge_t *ledge, bool mantle, fix16_t speed);

/* Moves a hanging runner along the ledge, by a `side` from -1 (left) to 1. */
void shimmy_step(tick_t *tick, fix16_t side);

#endif
