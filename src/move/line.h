/* What swinging and zipping share: finding a bar or a rope, hanging from it and letting go. */
#ifndef MOVE_LINE_H
#define MOVE_LINE_H

#include "move/body.h"

#define LINE_ARM F16(0.6) /* of the standing height, from the hands to the middle of the body */

/* Where it is now. */
typedef struct {
    int32_t entity;
    vec3_t from, along; /* `along` is a unit vector */
    fix16_t length;
    fix16_t place; /* of the hands, from `from` */
} held_line_t;

/* Looks for an entity of `kind` that is within `reach` of the upper body. */
bool line_find(const tick_t *tick, entity_kind_t kind, fix16_t reach, held_line_t *line);

/* Raises or lowers a jump that would just miss the next bar, so that it meets it. */
void line_make_for_a_bar(tick_t *tick);

/* Enters `state`, holding the line, with `speed` along the unit vector `way`. */
void line_catch(tick_t *tick, state_t state, const held_line_t *line, vec3_t way, fix16_t speed);

held_line_t line_held(const tick_t *tick);

/* Moves the middle of the body to an arm's length from the hands, in the unit direction `hanging`.
 * False if something is in the way. */
bool line_hang(tick_t *tick, const held_line_t *line, vec3_t hanging);

/* Lets go with the velocity that the runner has, if jump or duck asks for it or if `must`. A jump
 * adds `lift`. */
bool line_let_go_try(tick_t *tick, fix16_t lift, bool must);

#endif
