/* Input as text: each line is a number of ticks, and what is held during them. docs/runs.md gives
 * the format. */
#ifndef SIM_SCRIPT_H
#define SIM_SCRIPT_H

#include "base/bytes.h"
#include "base/report.h"
#include "move/input.h"

#define SCRIPT_MAX_BYTES (32 * MEBIBYTE)
#define SCRIPT_MAX_LINES 1000000
#define SCRIPT_MAX_TICKS 1000000000

/* All zeros is an empty script. */
typedef struct {
    buffer_t lines;
    int32_t ticks; /* in all */

    size_t next_line; /* the place that playing has reached */
    int32_t ticks_played_of_line;
} script_t;

/* `name` is for messages. On failure there is nothing to free. */
bool script_parse(script_t *script, const char *name, const char *text, report_t *report);

void script_free(script_t *script);

/* The next tick's input. Past the end, nothing is held. */
input_t script_next(script_t *script);

#endif
