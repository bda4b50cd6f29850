/* The race that a level's entities lay out: clock, finish, checkpoints, pitfalls, collectables,
 * hints and zones. Like player_t it is all words. */
#ifndef SIM_RACE_H
#define SIM_RACE_H

#include "move/input.h"
#include "move/move.h"
#include "sim/passing.h"

/* Every checkpoint counts. Past this many, the newest takes the place of the last split. */
#define RACE_MAX_SPLITS 64

/* Every star counts in an attempt, and so many are remembered after it. */
#define RACE_MAX_SAVED_STARS 255

/* Bits of race_t.events. */
enum {
    RACE_FINISHED = 1 << 0,
    RACE_CHECKPOINT = 1 << 1, /* a new one: the last of `splits` */
    RACE_COLLECTED = 1 << 2,
    RACE_RESPAWNED = 1 << 3, /* the runner and the camera have jumped */
    RACE_NEW_HINT = 1 << 4,
    RACE_NEW_ZONE = 1 << 5,
    RACE_TELEPORTED = 1 << 6, /* they have jumped, and the race goes on */
    RACE_TOO_EARLY = 1 << 7,  /* they are at a finish that needs more checkpoints */
};

typedef struct {
    int32_t entity;
    int32_t ticks;
} split_t;

typedef struct {
    int32_t ticks; /* the race clock: from the first input to the finish, never slowed */
    flag_t finished;
    uint32_t events; /* of the last tick */
    int32_t falls;

    vec3_t respawn_at;
    angle_t respawn_yaw;
    int32_t collected; /* how many */
    int32_t collectable_count;
    int32_t hint; /* the trigger that the runner is in, or ENTITY_NONE */
    int32_t zone; /* the one last entered, or ENTITY_NONE */

    int32_t split_count;
    split_t splits[RACE_MAX_SPLITS]; /* in the order reached */
    marks_t marks;
} race_t;

/* Warns of what saves cannot hold. */
void race_check_level(const level_t *level, const char *name, report_t *report);

int32_t race_count(const level_t *level, entity_kind_t kind);

void race_start(race_t *race, const level_t *level);

/* Whether `input` starts the clock. Looking round does not. */
bool race_is_started_by(const input_t *input);

void race_run_clock(race_t *race, const input_t *input);

/* Applies all that a runner touched on their way in one tick. If that sets RACE_RESPAWNED, the
 * caller puts them back. */
void race_tick(race_t *race, const level_t *level, const passing_t *passing);

/* Sets RACE_RESPAWNED, and counts the fall. */
void race_fall(race_t *race);

/* For a collectable, by the number of its entity. */
void race_collect(race_t *race, int32_t entity);

/* The time at which `splits` reached checkpoint `entity`, or -1. */
int32_t splits_find(const split_t *splits, int32_t count, int32_t entity);

/* The fog, sky and music where the runner is. */
const ambience_t *race_ambience(const race_t *race, const level_t *level);

/* How far `z` is above the start; 0 below it. */
fix16_t race_height(const level_t *level, fix16_t z);

#endif
