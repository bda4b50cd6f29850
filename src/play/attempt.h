/* The player's go at a level, from one start to the next: what counts, and what is saved when. */
#ifndef PLAY_ATTEMPT_H
#define PLAY_ATTEMPT_H

#include "content/card.h"
#include "play/autosave.h"
#include "play/lessons.h"
#include "play/play.h"
#include "save/home.h"

#define PULL_UP_TICKS 24    /* from the finish to the results */
#define FALL_PAUSE_TICKS 36 /* for which the game stands still after a fall */

/* What lasts from one attempt to the next. The ghost does, so that a restart needs no disk. */
typedef struct {
    run_t recording, ghost;
    record_key_t ghost_key; /* that it was looked for by */
    int32_t ghost_choice;
    bool ghost_is_best;
    lessons_t lessons;
    int new_stars;           /* that no results have told of yet */
    bool continues;          /* set by the owner: the next arrival is at the last checkpoint */
    bool checkpoint_is_kept; /* a race's bookmark on the card has one */
} attempt_runs_t;

/* Its owner fills in the first group. */
typedef struct {
    play_t *play;
    home_t *home;
    const card_t *card;
    attempt_runs_t *runs;

    standing_t standing;
    record_t best;          /* as it was at the start; all zeros if there was none */
    bool has_earlier_times; /* on other versions of the level or the physics */
    fix16_t best_height;    /* of all earlier attempts */
    bool is_new_best;       /* at the finish */
    bool gold_was_open;     /* at the start */
    bool has_skipped;       /* to a lesson, so it gives no time, but its stars count */
    bool has_just_learnt;   /* in the last tick */
    bool can_be_watched;    /* the tuning has held still, so the recording will play back */
    int32_t finished_ticks; /* since the finish */
    int32_t speed_credit;   /* percent of a tick, for a slowed game; below 0 in a pause */

    autosave_t autosave;
    bool spares_bookmark; /* the one on the card is of another climb, and must stay */
    bool was_tuned;

    bool has_moment; /* practice mode */
    sim_t moment;
} attempt_t;

void attempt_start(attempt_t *attempt);

/* On coming to a level: from its bookmark, if it is a climb or `runs->continues`. */
void attempt_resume(attempt_t *attempt);

void attempt_tick(attempt_t *attempt, const input_t *input);

static inline bool attempt_is_pulling_up(const attempt_t *attempt)
{
    return attempt->finished_ticks > 0 && attempt->finished_ticks < PULL_UP_TICKS;
}

/* In ticks, of the pause after a fall. */
static inline int32_t attempt_pause_left(const attempt_t *attempt)
{
    return int_max(-attempt->speed_credit, 0) / FULL_GAME_SPEED;
}

/* In a teaching level that is not being raced: it has no time yet, or this attempt gives none. */
bool attempt_is_learning(const attempt_t *attempt);

/* To the last checkpoint, as after a fall. */
void attempt_go_back(attempt_t *attempt);

/* Takes an attempt that has just started to a checkpoint, which is an entity. */
void attempt_skip_to(attempt_t *attempt, int32_t checkpoint);

/* Saves at once whatever has changed: on a pause, and on leaving. */
void attempt_save(attempt_t *attempt);

/* After a change to the settings, or to the home's tuning. If that changes the league, the runner
 * stays and the time no longer counts. */
void attempt_take_changes(attempt_t *attempt);

/* After a change to the level. The runner stays, and the time no longer counts. */
void attempt_carry_on(attempt_t *attempt);

/* After the simulation has been moved to another moment by an assist. */
void attempt_mark_assisted(attempt_t *attempt);

/* Goes to the moment of a save state. */
void attempt_go_to(attempt_t *attempt, const bookmark_t *bookmark);

#endif
