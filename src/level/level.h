/* Opening and writing a compiled level. docs/formats.md describes the file. */
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "base/report.h"
#include "level/data.h"

/* Reads and checks the .lvl image `data`, which it does not keep. `name` is for messages. On
 * failure there is nothing to close. */
bool level_open(level_t *level, const char *name, const uint8_t *data, size_t size,
                report_t *report);
bool level_load(level_t *level, const char *path, report_t *report);
void level_close(level_t *level);

/* Checks a level whose world and lists were made in memory, and readies it as level_open would.
 * Returns what is wrong, or NULL. */
const char *level_complete(level_t *level);

/* The memory that its lists take. */
size_t level_unpacked_bytes(const level_t *level);

/* Writes the .lvl image into the empty buffer `file`. */
void level_write(const level_t *level, buffer_t *file);

/* A hash of all that bears on play: solids, surface flags, and the entities' kinds and places.
 * Light, fog and text are left out, so a run still replays on a level compiled without light. */
uint32_t level_play_hash(const level_t *level);

#endif
