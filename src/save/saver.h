/* Writes the player's files on a thread of its own, so that a slow card never holds up a frame. The
 * quit key of a handheld may be SIGKILL, so nothing waits for the exit. */
#ifndef SAVE_SAVER_H
#define SAVE_SAVER_H

#include "save/saved_file.h"

typedef struct saver saver_t;

/* NULL if there is not enough memory. */
saver_t *saver_create(void);

/* Tries every write that is left first. False if any is still not made. */
bool saver_destroy(saver_t *saver);

/* Takes `contents`, and leaves it empty. It replaces a write of the same path that still waits. */
void saver_put(saver_t *saver, const char *path, buffer_t *contents, saved_merge_fn *merge);

/* Removes the file and its spare, in place of any write of it that still waits. */
void saver_remove(saver_t *saver, const char *path);

/* A write that fails is kept until this is called, and is then tried again. */
void saver_retry(saver_t *saver);

/* Whether any write has failed and is not yet made; if so, the last one's message. */
bool saver_is_failing(saver_t *saver, char error[REPORT_MAX_LENGTH]);

/* Returns when all that has been put is on the disk, or has failed. */
void saver_wait(saver_t *saver);

/* saved_read, but of what is waiting to be written there, if anything is. */
file_status_t saver_read(saver_t *saver, const char *path, saved_open_fn *open, void *context,
                         report_t *report);

#endif
