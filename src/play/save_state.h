/* The session's part of a save state. */
#ifndef PLAY_SAVE_STATE_H
#define PLAY_SAVE_STATE_H

#include "play/session.h"
#include "save/snapshot.h"

/* Into a snapshot of all zeros. */
void save_state_take(const session_t *session, snapshot_t *snapshot);

/* Begins an attempt at the snapshot's moment, and loads its level first if need be. `first_level`
 * is the one that the game was started with, or NULL. On failure nothing changes. */
bool save_state_restore(session_t *session, const snapshot_t *snapshot, const char *first_level,
                        report_t *report);

#endif
