/* A moment of an attempt, to be taken up later. It holds the whole simulation, which is good only
 * for the same level and physics, and the bare facts, which always are. */
#ifndef SAVE_BOOKMARK_H
#define SAVE_BOOKMARK_H

#include "save/standing.h"

typedef struct {
    uint32_t version; /* of the format that it was read from */
    standing_t standing;
    bool finished;
    uint32_t level_hash, physics_version; /* version 1 has no level hash but the one in `key` */
    int32_t clock_ticks;
    stars_t stars;
    uint32_t unnamed_stars; /* version 1's, as bits */

    uint32_t key; /* of all that `sim` depends on */
    bool has_sim; /* its size is that of today's */
    sim_t sim;
} bookmark_t;

void bookmark_make(bookmark_t *bookmark, const sim_t *sim, const standing_t *standing,
                   const loaded_level_t *loaded, const tuning_t *tuning);

/* Whether it was made on this version of the level, whatever the physics. */
bool bookmark_is_of(const bookmark_t *bookmark, const loaded_level_t *loaded,
                    const tuning_t *tuning);

/* Whether its simulation can be played on as it is. */
bool bookmark_is_exact(const bookmark_t *bookmark, const loaded_level_t *loaded,
                       const tuning_t *tuning);

/* Gives that simulation, or else one on firm ground with the same clock and stars. The standing is
 * in the league of `tuning`, and is ranked only if the bookmark was too. */
void bookmark_resume(const bookmark_t *bookmark, sim_t *sim, standing_t *standing,
                     const loaded_level_t *loaded, const tuning_t *tuning);

void bookmark_write(const bookmark_t *bookmark, buffer_t *file);
bool bookmark_open(bookmark_t *bookmark, const char *name, const buffer_t *file, report_t *report);

/* The body alone, for a save state. Version 1 of those has only the key and the simulation. */
void bookmark_put(const bookmark_t *bookmark, buffer_t *file);
bool bookmark_take(bookmark_t *bookmark, reader_t *body);
bool bookmark_take_v1_sim(bookmark_t *bookmark, reader_t *body);

#endif
