/* What the runner sets off, and the volumes that push them about. */
#ifndef SIM_CONTRAPTIONS_H
#define SIM_CONTRAPTIONS_H

#include "move/move.h"
#include "sim/passing.h"

/* Sets off the switches, doors, lifts, buttons and stones that the runner has met. */
void contraptions_set_off(machinery_t *machinery, const terrain_t *terrain, const player_t *player,
                          const passing_t *passing);

/* Applies launch pads and wind. Gives the open teleport that the runner has entered, or NULL. */
const entity_t *contraptions_push(player_t *player, const surroundings_t *surroundings,
                                  const passing_t *passing);

#endif
