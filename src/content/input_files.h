/* Runs and scripts on the disk. */
#ifndef CONTENT_INPUT_FILES_H
#define CONTENT_INPUT_FILES_H

#include "sim/run.h"
#include "sim/script.h"

/* On failure there is nothing to free. */
bool run_load(run_t *run, const char *path, report_t *report);
bool run_save(const run_t *run, const char *path, report_t *report);

/* A `path` of "-" is standard input. */
bool script_load(script_t *script, const char *path, report_t *report);

#endif
