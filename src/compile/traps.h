/* Looks over a finished level for slips that would trap a player. */
#ifndef COMPILE_TRAPS_H
#define COMPILE_TRAPS_H

#include "compile/output.h"

/* Warns of each start or checkpoint that has no firm ground, and refuses what cannot be played. */
void traps_report(job_t *job, const output_t *output);

#endif
