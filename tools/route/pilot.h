/* A pair of thumbs. The search decides what to do and when; the pilot turns that into input, as a
 * player would: forward on the d-pad, with the shoulder buttons for the fine steering. */
#ifndef ROUTE_PILOT_H
#define ROUTE_PILOT_H

#include "route/route.h"

typedef enum {
    STEER_TO_GOAL,
    STEER_TO_YAW,  /* for `ticks` on the ground, or until a flight ends; then to the goal */
    STEER_AS_IS,   /* the thumb stays where it is until the next landing */
    STEER_NOWHERE, /* the d-pad is let go, likewise */
    STEER_STICK,   /* `right` and `forward` for `ticks`, on a wall */
} steer_t;

typedef enum {
    PRESS_NOTHING,
    PRESS_JUMP,
    PRESS_HOP, /* a tap of jump */
    PRESS_DUCK,
    PRESS_CROUCH, /* duck, for `ticks` */
    PRESS_DIVE,
    PRESS_GRAB,
    PRESS_HOOK,  /* aims at `hook`, and fires */
    PRESS_CHAIN, /* slides on each landing, and jumps from each slide after `ticks` */
    PRESS_REST,  /* waits for full energy */
    PRESS_WAIT,  /* for `ticks` */
    PRESS_RIDE,  /* waits until a mover has brought the runner as near the goal as it will */
} press_t;

typedef struct {
    steer_t steer;
    press_t press;
    angle_t yaw;
    int32_t ticks;
    int8_t right, forward;
    vec3_t hook;
    int32_t drone; /* the entity to shoot at in place of `hook`, if it is one that moves */
} intent_t;

/* What does not change during a leg. */
typedef struct {
    const level_t *level;
    const tuning_t *tuning;
    const waypoint_t *goal;
    bool analog;
    bool never_looks;
    bool seeks_speed;
    turn_t heading_error;
} flight_plan_t;

typedef struct {
    intent_t intent;
    int32_t age;   /* ticks since the intent was taken up */
    bool answered; /* its press has done something */
    bool flown;    /* it has seen the air */
    bool neared;   /* a mover has taken it toward the goal */
    angle_t onward;
    input_t input; /* of the last tick */
    int32_t stick_ticks;
    move_set_t used; /* in this leg */
} pilot_t;

/* The simulation and the pilot that plays it. A copy is a snapshot. */
typedef struct {
    sim_t sim;
    pilot_t pilot;
} flight_t;

/* Whether the state has been too short, so far, for someone who is watching to make it out. */
bool state_is_fleeting(const player_t *player);

void pilot_decide(pilot_t *pilot, const intent_t *intent);

/* Plays one tick. Its input is left in the pilot. */
void flight_tick(flight_t *flight, const flight_plan_t *plan);

/* Whether the press has yet to take effect; a hookshot or a rest takes a while. */
static inline bool pilot_is_busy(const pilot_t *pilot)
{
    return pilot->intent.press != PRESS_NOTHING && !pilot->answered;
}

/* Whether it is now plain that the press will do nothing. */
bool pilot_has_given_up(const flight_t *flight);

/* Whether a mover comes near the runner or the goal, so that it matters when they are there. */
bool flight_is_among_movers(const flight_t *flight, const flight_plan_t *plan);

bool flight_has_arrived(const flight_t *flight, const flight_plan_t *plan);

#endif
