/* Sorting that gives the same order with any qsort. */
#ifndef COMPILE_RANKING_H
#define COMPILE_RANKING_H

#include "base/common.h"

/* An item to sort. Ties go to the lower index. */
typedef struct {
    uint32_t group;
    uint32_t index;
    double rank;
} ranked_t;

void ranked_sort(ranked_t *items, size_t count);

#endif
