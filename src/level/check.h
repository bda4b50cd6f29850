/* Levels come from strangers, so one is checked whole before anything follows an index in it. */
#ifndef LEVEL_CHECK_H
#define LEVEL_CHECK_H

#include "level/data.h"

/* What is wrong with `level`, or NULL if it is sound. */
const char *level_find_fault(const level_t *level);

#endif
