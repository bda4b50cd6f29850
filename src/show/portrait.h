/* A camera that comes round to look the runner in the face. */
#ifndef SHOW_PORTRAIT_H
#define SHOW_PORTRAIT_H

#include "sim/sim.h"

/* The turn round the runner that gives the best view with room for the camera. */
turn_t portrait_choose_swing(const sim_t *sim, const level_t *level);

/* `share` of the way there from the simulation's own camera. It ends with the runner `aside` of the
 * picture's half width to the left of its middle. */
viewpoint_t portrait_view(const sim_t *sim, const level_t *level, turn_t swing, fix16_t share,
                          fix16_t aside);

#endif
