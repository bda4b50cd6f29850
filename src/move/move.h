/* The moves: state + command + tuning + level -> state + events. Nothing here does I/O, allocates
 * or has a mutable global. docs/moves.md gives the rules. */
#ifndef MOVE_MOVE_H
#define MOVE_MOVE_H

#include "move/command.h"
#include "move/player.h"

/* No runner goes further out, where nothing is solid anyway. It keeps every sum within 16.16. */
#define MOVE_WORLD_EDGE ((LEVEL_EXTENT + 1024) * FIX_ONE)

/* Stands a rested runner at `feet`, or at the nearest place with room. */
void move_spawn(player_t *player, const terrain_t *terrain, const tuning_t *tuning, vec3_t feet,
                angle_t yaw);

/* Plays a tick, after move_carry. */
void move_tick(player_t *player, const command_t *command, const surroundings_t *surroundings);

/* What a volume does to a runner who is in it. `wind` is given on every tick, and may be zero. */
void move_throw(player_t *player, const surroundings_t *surroundings, vec3_t velocity);
void move_blow(player_t *player, const surroundings_t *surroundings, vec3_t wind);

/* Puts the runner in the air at `feet`, or at the nearest place with room, and sends their speed
 * along `yaw`. */
void move_teleport(player_t *player, const surroundings_t *surroundings, vec3_t feet, angle_t yaw);

/* For a runner who has been crushed: finds the nearest place with room, on this side of any wall.
 */
void move_free(player_t *player, const surroundings_t *surroundings);

#endif
