#include "render/crew.h"

#include "render/fill.h"
#include "render/prefetch.h"

#include <sched.h>

/* A patch with more would push the walk's own data out of the cache, so it waits until the end. */
#define MOST_SPANS_AT_ONCE 48

static void paint(const crew_t *crew, tile_t *tile)
{
    tile_paint(tile, crew->pool, crew->source, 0, tile->height);
    atomic_store_explicit(&tile->state, TILE_PAINTED, memory_order_release);
}

/* The first thread to need a tile paints it. */
static void await_tile(const crew_t *crew, tile_t *tile)
{
    int state = atomic_load_explicit(&tile->state, memory_order_acquire);
    if (state == TILE_BLANK &&
        atomic_compare_exchange_strong(&tile->state, &state, TILE_BEING_PAINTED))
        paint(crew, tile);
    while (atomic_load_explicit(&tile->state, memory_order_acquire) != TILE_PAINTED)
        sched_yield();
}

static bool lacks_texels(const patch_t *patch)
{
    return patch->tile &&
           atomic_load_explicit(&patch->tile->state, memory_order_relaxed) != TILE_PAINTED;
}

void crew_paint(const crew_t *crew, const patch_t *patch)
{
    if (lacks_texels(patch))
        paint(crew, patch->tile);
}

static ALWAYS_INLINE void finish_patch(const crew_t *crew, const patch_t *patch)
{
    fill_patch(patch, crew->rows, crew->portable);
    if (!patch->face)
        return;
    uint32_t regions = depth_regions_near(crew->depth, patch);
    if (regions)
        depth_add_patch(crew->depth, &crew->frame->world_view, patch, regions);
    if (shadow_may_fall_on(crew->drape, patch))
        shadow_draw(crew->drape, patch);
}

static NEVER_INLINE void finish_waiting_patch(const crew_t *crew, const patch_t *patch)
{
    if (!patch_is_window(patch))
        finish_patch(crew, patch);
}

BUSY void crew_take(crew_t *crew, patch_t *patch)
{
    frame_t *frame = crew->frame;
    if (crew->workers) {
        atomic_store_explicit(&crew->published.value, (int)(++frame->next_patch - frame->patches),
                              memory_order_release);
    } else if (patch->spans_end > patch->spans + MOST_SPANS_AT_ONCE || lacks_texels(patch) ||
               patch_is_window(patch)) {
        frame->next_patch++;
    } else {
        finish_patch(crew, patch);
        frame->coverage.next_span = patch->spans;
    }
}

/* The wait is a few microseconds, too short to sleep for. False if there will be no such patch. */
static bool await_patch(crew_t *crew, int index)
{
    for (;; sched_yield()) {
        bool is_last_look = atomic_load(&crew->lead_is_done);
        if (index < atomic_load(&crew->published.value))
            return true;
        if (is_last_look)
            return false;
    }
}

static void work(void *context, int job)
{
    crew_t *crew = context;
    if (job == 0) {
        crew->lead(crew->context);
        atomic_store(&crew->lead_is_done, true);
    }
    for (int index; await_patch(crew, index = atomic_fetch_add(&crew->next_patch.value, 1));) {
        const patch_t *patch = &crew->frame->patches[index];
        if (patch->tile)
            await_tile(crew, patch->tile);
        finish_waiting_patch(crew, patch);
    }
}

/* In two passes, so that the painter's code is fetched once. Every other picture is filled from
 * the far end, to start with the texels that the last one left in the cache. */
static void work_alone(crew_t *crew)
{
    const frame_t *frame = crew->frame;
    for (const patch_t *patch = frame->patches; patch < frame->next_patch; patch++)
        crew_paint(crew, patch);
    const ptrdiff_t count = frame->next_patch - frame->patches;
    crew->goes_backward = !crew->goes_backward;
    for (ptrdiff_t i = 0; i < count; i++) {
        const patch_t *patch = &frame->patches[crew->goes_backward ? count - 1 - i : i];
        prefetch(patch->spans, (size_t)(patch->spans_end - patch->spans) * sizeof(span_t));
        finish_waiting_patch(crew, patch);
    }
}

void crew_draw(crew_t *crew, crew_lead_fn *lead, void *context)
{
    if (!crew->workers) {
        lead(context);
        work_alone(crew);
        return;
    }
    crew->lead = lead;
    crew->context = context;
    atomic_store(&crew->published.value, 0);
    atomic_store(&crew->next_patch.value, 0);
    atomic_store(&crew->lead_is_done, false);
    workers_run(crew->workers, work, crew, crew->threads);
}
