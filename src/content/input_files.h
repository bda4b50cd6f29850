/* Runs and scripts on the disk. */
#ifndef CONTENT_INPUT_FILES_H
#define CONTENT_INPUT_FILES_H

#include "content/loaded_level.h"
#include "sim/run.h"
#include "sim/script.h"

/* On failure there is nothing to free. */
bool run_load(run_t *run, const char *path, report_t *report);

/* Loads the run and its level, which is the one that it names unless `level` is given. The caller
 * frees both. NULL on failure, with nothing to free. */
loaded_level_t *run_load_with_level(run_t *run, const char *path, const char *level,
                                    const places_t *places, report_t *report);

bool run_save(const run_t *run, const char *path, report_t *report);

/* A `path` of "-" is standard input. */
bool script_load(script_t *script, const char *path, report_t *report);

#endif
