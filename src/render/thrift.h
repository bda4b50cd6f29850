/* Evens out the cost of pictures. After a crowded one, the next paints fewer tiles, and gives up
 * some of what is small and far. */
#ifndef RENDER_THRIFT_H
#define RENDER_THRIFT_H

#include "render/cost.h"
#include "render/scene.h"

#define THRIFT_STAGE 128 /* of coarseness */

typedef struct {
    int32_t allowance; /* for tile_cache_begin */
    int coarseness;    /* for dress_begin. It rises at once, and falls a little at a time */
    angle_t yaw;       /* of the last picture */
} thrift_t;

/* For a picture that follows from the last. */
void thrift_plan(thrift_t *thrift, const render_cost_t *last, const scene_t *scene, int pixels);

#endif
