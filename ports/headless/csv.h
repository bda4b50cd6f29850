/* The simulation as text: the rows of a trace, and the closing line. */
#ifndef HEADLESS_CSV_H
#define HEADLESS_CSV_H

#include "sim/sim.h"

#include <stdio.h>

/* The caller checks the stream for errors, once, at the end. */
void csv_write_header(FILE *stream);
void csv_write_row(FILE *stream, const sim_t *sim);

/* With no line end. */
void csv_write_summary(FILE *stream, const sim_t *sim, int32_t ticks);

#endif
