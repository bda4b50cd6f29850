/* Finishes patches: paints their tiles, fills their spans, and adds their depth and the shadow.
 *
 * One thread alone finishes most at once, while their spans are still in its cache. With several,
 * the others work while the first is still walking the level. No two patches share a pixel, so the
 * picture does not depend on who does which, or when. */
#ifndef RENDER_CREW_H
#define RENDER_CREW_H

#include "base/workers.h"
#include "render/depth.h"
#include "render/shadow.h"
#include "render/tile.h"

#define CACHE_LINE 64

/* A count that threads share, kept off the cache lines of whatever lies round it. */
typedef struct {
    char before[CACHE_LINE];
    atomic_int value;
    char after[CACHE_LINE];
} lone_counter_t;

typedef void crew_lead_fn(void *context);

typedef struct {
    workers_t *workers;
    int threads;
    bool portable;
    frame_t *frame;
    const depth_t *depth;
    const drape_t *drape;
    const tile_source_t *source;
    pixel_t *pool; /* of the tiles' texels */

    pixel_t *const *rows; /* where each goes */
    bool goes_backward;
    crew_lead_fn *lead;
    void *context;
    atomic_bool lead_is_done;
    lone_counter_t published, next_patch;
} crew_t;

/* Calls `lead`, which makes the frame's patches, and returns once all are finished. */
void crew_draw(crew_t *crew, crew_lead_fn *lead, void *context);

/* Paints the tile of a patch that was never given to the crew, if it is still blank. */
void crew_paint(const crew_t *crew, const patch_t *patch);

/* For `lead`, when the patch that it has begun is complete. */
void crew_take(crew_t *crew, patch_t *patch);

#endif
