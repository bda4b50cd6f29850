/* Writes the player's files on a thread of its own, so that a slow card never holds up a frame.
 *
 * The quit key of a handheld is SIGKILL, so nothing waits for the exit. Each file is written twice,
 * as PATH and then as PATH.bak, and each write is atomic: one good copy is there at every moment,
 * even on a card that loses power in the middle of a rename. */
#ifndef GAME_SAVER_H
#define GAME_SAVER_H

#include "base/file.h"

#define SAVER_MAX_WAITING 16
#define SAVER_MAX_FILE_BYTES (16 * MEBIBYTE)

typedef struct saver saver_t;

/* NULL if there is not enough memory. */
saver_t *saver_create(void);

/* Finishes every write first. False if any has ever failed. */
bool saver_destroy(saver_t *saver);

/* Takes `contents`, and leaves it empty. It replaces a write of the same path that still waits. */
void saver_put(saver_t *saver, const char *path, buffer_t *contents);

/* Returns when all that has been put is on the disk. */
void saver_wait(saver_t *saver);

/* The file that is now at `path` is copied to PATH.aside before any write replaces it. */
void saver_guard(saver_t *saver, const char *path);

/* True, with the last one's message, if any write has failed since the last call. */
bool saver_take_error(saver_t *saver, char error[REPORT_MAX_LENGTH]);

bool saved_spare_path(char spare[FILE_MAX_PATH], const char *path);

typedef bool saved_open_fn(void *context, const char *path, const buffer_t *file, report_t *report);

/* Waits for the writes, then gives PATH to `open`, and failing that PATH.bak. A copy that `open`
 * refuses is reported and renamed to end in .aside, or failing that guarded, so that no later save
 * can destroy it. False if neither opened. */
bool saver_load(saver_t *saver, const char *path, saved_open_fn *open, void *context,
                report_t *report);

#endif
