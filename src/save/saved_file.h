/* One of the player's files on the disk.
 *
 * Each is written twice, as PATH and then as PATH.bak, and each write is atomic: one good copy is
 * there at every moment, even on a card that loses power in the middle of a rename. A copy that
 * does not open is renamed to end in .aside, and one that cannot be read is left as it is. */
#ifndef SAVE_SAVED_FILE_H
#define SAVE_SAVED_FILE_H

#include "base/file.h"

#define SAVED_MAX_BYTES (16 * MEBIBYTE)

bool saved_spare_path(char spare[FILE_MAX_PATH], const char *path);

/* Works out what to write from `ours` and from `old`, the file that is there, which another game
 * may have written and which may be NULL. It leaves `merged` empty to write `ours` as it is. False
 * if `old` holds something that would be lost. */
typedef bool saved_merge_fn(const buffer_t *ours, const buffer_t *old, buffer_t *merged);

/* With no `merge`, the old file is simply replaced. */
bool saved_write(const char *path, const buffer_t *ours, saved_merge_fn *merge, report_t *report);

/* Both copies, if they are there and can be removed. */
void saved_remove(const char *path);

typedef bool saved_open_fn(void *context, const char *path, const buffer_t *file, report_t *report);

/* Gives PATH to `open`, and failing that PATH.bak. The result is FILE_READ if either opened, else
 * FILE_UNREADABLE if one may yet, else FILE_MISSING. */
file_status_t saved_read(const char *path, saved_open_fn *open, void *context, report_t *report);

#endif
