/* The shapes of the moves that follow a set path. The body and the pose both read them, with
 * player_t.progress, so they cannot drift apart. `progress` runs from 0 to 1. */
#ifndef MOVE_CURVES_H
#define MOVE_CURVES_H

#include "math/fixed.h"

/* How far down a slide is: 0 standing, 1 at its lowest. Down by a quarter; rises after a half. */
fix16_t curve_slide_depth(fix16_t progress);

/* How tightly a roll is tucked, from 0 to 1. */
fix16_t curve_roll_depth(fix16_t progress);

/* The share of a roll's distance that has been covered, which is also the share of its one turn
 * head over heels. */
fix16_t curve_roll_travel(fix16_t progress);

/* The shares of a ledge up's height, and of its way forward, that have been covered. */
fix16_t curve_ledge_rise(fix16_t progress);
fix16_t curve_ledge_across(fix16_t progress);

#endif
