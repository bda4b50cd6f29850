/* A teaching level's hints, as lessons. The level's own run is the guide: what it does after each
 * hint is that lesson's move, and its ghost shows that to a player who has missed twice. */
#ifndef PLAY_LESSONS_H
#define PLAY_LESSONS_H

#include "sim/run.h"

#define LESSONS_MAX 64
#define LESSON_MISSES_FOR_GUIDE 2
#define LESSON_PATIENCE_TICKS (8 * TICKS_PER_SECOND) /* without the move, which count as a miss */

typedef struct {
    int32_t hint;
    int32_t checkpoint, zone; /* the last of each before it, or ENTITY_NONE */
    int32_t from, to;         /* the guide's ticks */
    uint32_t states; /* any of which is the move, as bits by number; 0 if it waits for none */
    uint32_t button; /* that must be pressed too, or 0 */
    int32_t misses;
} lesson_t;

/* All zeros is none. */
typedef struct {
    run_t guide;
    lesson_t items[LESSONS_MAX]; /* in the guide's order */
    int count;

    lesson_t *current; /* the last one entered; may be NULL */
    bool has_moved, has_pressed;
    uint32_t lately_held[2]; /* buttons, in this short while and the last */
    int32_t waited_ticks;
    int32_t guide_tick;
} lessons_t;

/* Finds the lessons, once `guide` has been filled in. */
void lessons_plan(lessons_t *lessons, const level_t *level);

/* For a new attempt. The misses stay. */
void lessons_restart(lessons_t *lessons);

/* After each tick. True if the move has just been made. */
bool lessons_tick(lessons_t *lessons, const sim_t *sim, const input_t *input);

/* The player has gone back to the checkpoint. */
void lessons_miss(lessons_t *lessons);

static inline bool lessons_are_waiting(const lessons_t *lessons)
{
    return lessons->current && lessons->current->states &&
           !(lessons->has_moved && lessons->has_pressed);
}

static inline bool lessons_show_guide(const lessons_t *lessons)
{
    return lessons_are_waiting(lessons) && lessons->current->misses >= LESSON_MISSES_FOR_GUIDE;
}

/* The input's bit for a hint's `button`, or 0 if it is not one of the runner's. */
uint32_t lesson_button_named(const char *name);

#endif
