/* Whether a simulation that comes from a file is safe to play on and to draw. */
#ifndef SIM_CHECK_H
#define SIM_CHECK_H

#include "sim/sim.h"

/* The name of a field that play could not have left as it is, or NULL. The soak test holds every
 * tick, under every tuning, to the same bounds. */
const char *sim_find_fault(const sim_t *sim, const level_t *level);

#endif
