#include "compile/ranking.h"

#include <stdlib.h>

static int compare_ranked(const void *left, const void *right)
{
    const ranked_t *a = left;
    const ranked_t *b = right;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

void ranked_sort(ranked_t *items, size_t count)
{
    qsort(items, count, sizeof *items, compare_ranked);
}
