/* Paints tiles and fills patches, on any number of threads, while one of them is still walking the
 * level. No two patches share a pixel, so the picture does not depend on who does which. */
#ifndef RENDER_CREW_H
#define RENDER_CREW_H

#include "base/workers.h"
#include "render/face.h"

typedef void crew_lead_fn(void *context);

typedef struct {
    workers_t *workers;
    int threads;
    bool portable;
    const face_pass_t *face_pass;

    const canvas_t *canvas;
    crew_lead_fn *lead;
    void *context;
    lone_counter_t next_patch;
    atomic_bool lead_is_done;
} crew_t;

/* Calls `lead`, which makes the frame's patches and publishes them, and returns once all are
 * filled.
 */
void crew_draw(crew_t *crew, const canvas_t *canvas, crew_lead_fn *lead, void *context);

#endif
