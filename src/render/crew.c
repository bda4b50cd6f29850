#include "render/crew.h"

#include "render/fill.h"

#include <sched.h>

/* The first thread to need a tile paints it. */
static void await_tile(const face_pass_t *face_pass, tile_t *tile)
{
    int state = TILE_BLANK;
    if (atomic_compare_exchange_strong(&tile->state, &state, TILE_BEING_PAINTED)) {
        tile_paint(tile, face_pass->level, face_pass->textures[tile->place.surface->texture],
                   face_pass->haze);
        atomic_store_explicit(&tile->state, TILE_PAINTED, memory_order_release);
    }
    while (atomic_load_explicit(&tile->state, memory_order_acquire) != TILE_PAINTED)
        sched_yield();
}

static void finish_patch(const crew_t *crew, const patch_t *patch)
{
    if (patch->tile &&
        atomic_load_explicit(&patch->tile->state, memory_order_acquire) != TILE_PAINTED)
        await_tile(crew->face_pass, patch->tile);
    if (!patch_is_window(patch))
        fill_patch(patch, crew->canvas, crew->portable);
}

/* The wait is a few microseconds, too short to sleep for. False if there will be no such patch. */
static bool await_patch(crew_t *crew, int index)
{
    for (;; sched_yield()) {
        bool is_last_look = atomic_load(&crew->lead_is_done);
        if (index < atomic_load(&crew->face_pass->frame->published.value))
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
    for (int index; await_patch(crew, index = atomic_fetch_add(&crew->next_patch.value, 1));)
        finish_patch(crew, &crew->face_pass->frame->patches[index]);
}

void crew_draw(crew_t *crew, const canvas_t *canvas, crew_lead_fn *lead, void *context)
{
    frame_t *frame = crew->face_pass->frame;
    crew->canvas = canvas;
    frame->is_shared = crew->workers;
    if (!crew->workers) {
        lead(context);
        for (const patch_t *patch = frame->patches; patch < frame->next_patch; patch++)
            finish_patch(crew, patch);
        return;
    }
    crew->lead = lead;
    crew->context = context;
    atomic_store(&frame->published.value, 0);
    atomic_store(&crew->next_patch.value, 0);
    atomic_store(&crew->lead_is_done, false);
    workers_run(crew->workers, work, crew, crew->threads);
}
