/* Every move, as choose.c and the other moves see it.
 *
 * A `_try` function starts its move and returns true if the move's conditions are met, and
 * otherwise changes nothing of note. A `_step` function plays one tick of a state, and leaves the
 * state when it has run its course. */
#ifndef MOVE_MOVES_H
#define MOVE_MOVES_H

#include "move/body.h"

#define DECLARE_STATE(id, name, ...) \
    bool name##_try(tick_t *tick);   \
    void name##_step(tick_t *tick);
STATES(DECLARE_STATE)

/* Starts the move that wins, if any can start. */
void choose_move(tick_t *tick);

/* Plays one tick of the state that the runner is in. */
void move_step(tick_t *tick);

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

/* Sets the velocity of a slide or a roll, which can be steered only a little. */
void slide_steer(tick_t *tick, fix16_t speed);

/* Touches down at `fall_speed`: a plain landing, a stagger or a roll. */
void roll_land(tick_t *tick, const footing_t *footing, fix16_t fall_speed);

/* For a runner who has just touched down. */
bool bounce_try(tick_t *tick, fix16_t fall_speed);

bool jump_try(tick_t *tick);

/* Lands a runner who is not rising and has a floor underfoot. */
bool air_land(tick_t *tick, fix16_t fall_speed);
/* Whether a falling runner will be on a floor before a press now has gone stale. */
bool air_is_about_to_land(const tick_t *tick);

/* Whether a falling runner is about to catch a ledge. */
bool hang_is_coming(const tick_t *tick);

/* Whether the runner is going flat out, with a run behind them, the way that the stick points. */
bool run_up_is_charging(const tick_t *tick);

/* How high a run-up goes that was begun at `speed`. */
fix16_t run_up_height(const tuning_t *tuning, fix16_t speed);
/* Whether the runner is on a run-up that will bring their hands to the top of the wall. */
bool run_up_nears_a_ledge(const tick_t *tick);

/* Whether a gap that only a low runner fits through is within `reach` in the level `direction`. */
bool crouch_gate_is_ahead(const tick_t *tick, vec3_t direction, fix16_t reach);

/* A jump during the hookshot's pull. */
bool hook_let_go_try(tick_t *tick);

bool kick_try(tick_t *tick);
bool leap_try(tick_t *tick);
bool dive_try(tick_t *tick);
bool boost_try(tick_t *tick);
/* Marks the target that a wall jump would go for, while the runner is still on the wall. */
void preview_target(tick_t *tick);

bool climb_let_go_try(tick_t *tick);

bool climb_jump_try(tick_t *tick);
/* The speed of a lunge in this tick: x to the right, y up the surface. */
vec3_t climb_jump_pace(const tick_t *tick);

/* Rests a climber who asks to. False if they do not. */
bool rest_step(tick_t *tick);

/* A mantle from a sprint along the ground. */
bool vault_try(tick_t *tick);

bool aim_end_try(tick_t *tick);
/* Finds what the reticle is on, and the target that it drifts to. */
void aim_look(tick_t *tick);
/* Goes back to the state under the aim. */
void aim_end(player_t *player);

#endif
