/* Where the player is in a continuous level. It holds the whole simulation, which is good only for
 * the same level and physics, and the bare facts, which always are. */
#ifndef GAME_BOOKMARK_H
#define GAME_BOOKMARK_H

#include "game/play.h"
#include "game/records.h"

typedef struct {
    league_t league;
    flag_t ranked;
    vec3_t refuge; /* where the checkpoint assist goes back to */
} standing_t;

void bookmark_write(const play_t *play, const standing_t *standing, buffer_t *file);

/* Moves a play that has just been restarted to the bookmark. On failure nothing changes. */
bool bookmark_open(play_t *play, standing_t *standing, const char *name, const buffer_t *file,
                   report_t *report);

/* The simulation alone, for other files that hold one. `play` must have just been restarted, and
 * stays so if the words are of another level or physics, or make no sense. */
void bookmark_put_sim(const play_t *play, buffer_t *file);
bool bookmark_take_sim(reader_t *body, play_t *play);

#endif
