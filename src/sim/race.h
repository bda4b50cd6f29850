/* The race that a level's entities lay out: clock, finish, checkpoints, pitfalls, collectables,
 * hints, zones and drones. Like player_t it is all words. */
#ifndef SIM_RACE_H
#define SIM_RACE_H

#include "move/input.h"
#include "move/move.h"

/* Entities past these limits are scenery; race_check_level warns of them. */
#define RACE_MAX_CHECKPOINTS 32
#define RACE_MAX_COLLECTABLES 32
#define RACE_MAX_DRONES 32

/* Bits of race_t.events. */
enum {
    RACE_FINISHED = 1 << 0,
    RACE_CHECKPOINT = 1 << 1, /* a new one: the last of `splits` */
    RACE_COLLECTED = 1 << 2,
    RACE_RESPAWNED = 1 << 3, /* the runner and the camera have jumped */
    RACE_NEW_HINT = 1 << 4,
    RACE_NEW_ZONE = 1 << 5,
};

typedef struct {
    int32_t entity;
    int32_t ticks;
} split_t;

typedef struct {
    int32_t entity;
    int32_t heading_for; /* a path corner, or ENTITY_NONE */
    vec3_t position;
    vec3_t way;        /* a unit vector */
    fix16_t half_left; /* of the way to the corner; the whole might not fit */
} drone_t;

typedef struct {
    int32_t ticks; /* the race clock: from the first input to the finish, never slowed */
    flag_t finished;
    uint32_t events; /* of the last tick */
    int32_t falls;

    vec3_t respawn_at;
    angle_t respawn_yaw;
    int32_t split_count;
    split_t splits[RACE_MAX_CHECKPOINTS]; /* in the order reached */

    uint32_t collected; /* bit n is the level's nth collectable */
    int32_t collectable_count;
    int32_t hint; /* the trigger that the runner is in, or ENTITY_NONE */
    int32_t zone; /* the one last entered, or ENTITY_NONE */

    int32_t drone_count;
    drone_t drones[RACE_MAX_DRONES];
} race_t;

void race_check_level(const level_t *level, const char *name, report_t *report);

int32_t race_count_collectables(const level_t *level);

void race_start(race_t *race, const level_t *level);

/* Flies the drones on by one tick, of which the world sees `time_scale`. */
void race_move_drones(race_t *race, const level_t *level, fix16_t time_scale);

/* Lists the targets near `centre` in `surroundings`. */
void race_list_targets(const race_t *race, vec3_t centre, surroundings_t *surroundings);

/* Whether `input` starts the clock. Looking round does not. */
bool race_is_started_by(const input_t *input);

void race_run_clock(race_t *race, const input_t *input);

/* Applies all that a runner touched on the way from `from` to where they are.
 * If that sets RACE_RESPAWNED, the caller puts them back. */
void race_tick(race_t *race, const level_t *level, const player_t *player, vec3_t from,
               fix16_t radius);

/* The time at which `splits` reached checkpoint `entity`, or -1. */
int32_t splits_find(const split_t *splits, int32_t count, int32_t entity);

/* The fog, sky and music where the runner is. */
const ambience_t *race_ambience(const race_t *race, const level_t *level);

/* How far `z` is above the start; 0 below it. */
fix16_t race_height(const level_t *level, fix16_t z);

/* Whether the collectable that is entity number `entity` has been taken. */
bool race_has_collected(const race_t *race, const level_t *level, int32_t entity);

#endif
