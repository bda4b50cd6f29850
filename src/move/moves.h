/* Every move, as the tables of choose.c and move.c see it.
 *
 * A `_try` function starts its move and returns true if the move's conditions are met, and
 * otherwise changes nothing of note. A `_step` function plays one tick of a state, and leaves the
 * state when it has run its course. */
#ifndef MOVE_MOVES_H
#define MOVE_MOVES_H

#include "move/body.h"

/* Starts the move that wins, if any can start. */
void choose_move(tick_t *tick);

void ground_step(tick_t *tick);
/* Eases the level velocity toward the stick's direction at `top_speed`. */
void ground_steer(tick_t *tick, fix16_t top_speed);
/* Walks, and falls if the ground ends. False if it did. */
bool ground_travel(tick_t *tick);
/* Goes on from a move that ended on the floor: upright if there is room, or else crouched. */
void ground_resume(tick_t *tick);
/* The sine of the slope along the level unit vector `direction`; positive uphill. */
fix16_t ground_slope(const player_t *player, vec3_t direction);
/* Turns the legs over by `distance`, at `step_length` a step. */
void ground_stride(tick_t *tick, fix16_t distance, fix16_t step_length);

bool crouch_try(tick_t *tick);
void crouch_step(tick_t *tick);

bool slide_try(tick_t *tick);
void slide_step(tick_t *tick);
/* Sets the velocity of a slide or a roll, which can be steered only a little. */
void slide_steer(tick_t *tick, fix16_t speed);

/* Touches down at `fall_speed`: a plain landing, a stagger or a roll. */
void roll_land(tick_t *tick, const footing_t *footing, fix16_t fall_speed);
void roll_step(tick_t *tick);

bool jump_try(tick_t *tick);

void air_step(tick_t *tick);
/* Lands a runner who is not rising and has a floor underfoot. */
bool air_land(tick_t *tick, fix16_t fall_speed);

#endif
