/* A recorded run. Its inputs prove a time; its track of poses keeps it watchable as a ghost after
 * the physics or the level has changed. docs/saves.md describes the file. */
#ifndef SIM_RUN_H
#define SIM_RUN_H

#include "sim/sim.h"

#define RUN_MAX_TICKS (4 * 60 * 60 * TICKS_PER_SECOND)
#define RUN_NAME_SIZE 256
#define RUN_POSE_TICKS 4   /* from one pose to the next */
#define RUN_CHECK_TICKS 60 /* from one hash of the state to the next */

enum {
    RUN_FINISHED = 1 << 0,
};

typedef struct {
    int16_t position[3]; /* in half units */
    uint8_t yaw;         /* in 256ths of a turn */
    uint8_t state;       /* a state_t */
    uint8_t height;      /* in units */
    uint8_t progress;    /* through the state's move, from 0 to 255 */
    uint8_t mover;       /* that carries the runner. Position and yaw are then on it, at rest */
} run_pose_t;

/* A tick's input is kept in two parts. With no mouse the second is never written, and so takes no
 * memory. */
typedef struct {
    int8_t move_right, move_forward, look_right, look_up;
    uint8_t buttons;
} run_pad_t;

typedef struct {
    int16_t right, up;
} run_turn_t;

/* All zeros is no run. */
typedef struct {
    char level[RUN_NAME_SIZE]; /* its name in the list of levels, or else its file's */
    uint32_t physics_version;
    uint32_t level_hash;
    uint32_t tuning_hash;
    tuning_t tuning;
    bool tuning_is_lost; /* this version cannot read it, so `tuning` is only a guess */

    uint32_t flags;
    int32_t clock_ticks; /* the race clock at the end */
    int32_t idle_ticks;  /* before the first input; not stored, since the inputs give it */
    uint32_t end_hash;

    int32_t ticks, capacity;
    run_pad_t *pads;
    run_turn_t *turns;
    run_pose_t *poses; /* pose n is the end of tick (n + 1) * RUN_POSE_TICKS */
    uint32_t *checks;  /* likewise, with RUN_CHECK_TICKS */
    arena_t memory;
} run_t;

/* Makes room for `capacity` ticks, so that recording allocates nothing. */
bool run_create(run_t *run, int32_t capacity, report_t *report);
void run_free(run_t *run);

/* Empties the run, for a simulation that sim_start has just started. */
void run_begin(run_t *run, const char *level_name, const level_t *level, const tuning_t *tuning);

/* Ticks count from 0. */
input_t run_input(const run_t *run, int32_t tick);
void run_set_input(const run_t *run, int32_t tick, const input_t *input);

/* Adds a tick: its input, and the state that it ended in. False if the run is full. */
bool run_add(run_t *run, const input_t *input, const sim_t *sim, const level_t *level);

/* Whether it was recorded with this physics, the level of this hash, and the tuning that it holds.
 * If not, only its poses can be watched. */
bool run_is_current(const run_t *run, uint32_t level_hash);

/* False if the run holds a hash for this tick of a replay, and `sim` does not match it. */
bool run_agrees(const run_t *run, const sim_t *sim);

/* Plays the run's next tick with its own tuning, and says whether `sim` then agrees with it. */
bool run_replay_tick(const run_t *run, sim_t *sim, const level_t *level);

/* Reports that the replay of the file `name` went astray by `sim`, and why. Returns false. */
bool run_report_astray(const run_t *run, const char *name, const sim_t *sim, const level_t *level,
                       const tuning_t *tuning, report_t *report);

/* Writes the file's image into the empty buffer `file`. */
void run_write(const run_t *run, buffer_t *file);

/* This checks the whole file. On failure there is nothing to free. */
bool run_open(run_t *run, const char *name, const uint8_t *data, size_t size, report_t *report);

/* Frees `copy` first, and leaves it empty on failure. */
bool run_copy(run_t *copy, const run_t *run, report_t *report);

#endif
