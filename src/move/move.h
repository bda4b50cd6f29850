/* The moves: state + command + tuning + level -> state + events. Nothing here does I/O, allocates
 * or has a mutable global. docs/moves.md gives the rules. */
#ifndef MOVE_MOVE_H
#define MOVE_MOVE_H

#include "move/command.h"
#include "move/player.h"

/* No runner goes further out, where nothing is solid anyway. It keeps every sum within 16.16. */
#define MOVE_WORLD_EDGE ((LEVEL_EXTENT + 1024) * FIX_ONE)

/* Stands a rested runner at `feet`, or at the nearest place with room. */
void move_spawn(player_t *player, const level_t *level, const tuning_t *tuning, vec3_t feet,
                angle_t yaw);

void move_tick(player_t *player, const command_t *command, const surroundings_t *surroundings);

#endif
