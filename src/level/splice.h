/* Joins compiled levels into one, in integers and with no compile. Their trees are hung under a few
 * new nodes, so the result is a level like any other, and costs no more to trace or to draw. */
#ifndef LEVEL_SPLICE_H
#define LEVEL_SPLICE_H

#include "level/splice_parts.h"

/* Returns what is wrong, or NULL. On failure there is nothing to close. The parts are not kept. */
const char *splice_levels(level_t *level, const splice_t *splice);

#endif
