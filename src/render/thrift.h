/* Evens out the cost of pictures. After a crowded one, the next paints fewer tiles and gives up the
 * textures of larger faces. */
#ifndef RENDER_THRIFT_H
#define RENDER_THRIFT_H

#include "base/common.h"
#include "render/cost.h"

#define THRIFT_COARSEST 256

typedef struct {
    int32_t allowance; /* for tile_cache_begin */
    int coarseness;    /* to THRIFT_COARSEST; it changes a little at a time */
} thrift_t;

/* With `is_cut`, the last picture says nothing of this one, which takes as long as it needs. */
void thrift_plan(thrift_t *thrift, const render_cost_t *last, int pixels, bool is_cut);

#endif
