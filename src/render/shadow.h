/* The runner's shadow. It darkens the pixels of floor patches, so it follows steps and slopes and
 * stops at an edge, and nothing can be drawn through it. */
#ifndef RENDER_SHADOW_H
#define RENDER_SHADOW_H

#include "render/patch.h"
#include "render/scene.h"

#define SHADOW_FLATTEST_WALL (1 << (PACK_NORMAL_BITS - 1))

/* A shadow, as one view sees it. */
typedef struct {
    pixel_rect_t rect; /* that it can touch on any floor */
    shadow_t shadow;
    const view_t *view;
    int32_t eye[2]; /* from the centre, in 24.8 */
    int32_t per_radius;
    int32_t darkness;

    /* Its owner sets these: where the picture goes, and memory that may be read; see rows.h. */
    pixel_t *const *rows, *const *canvas_rows;
} drape_t;

void shadow_place(drape_t *drape, const shadow_t *shadow, const view_t *view);

static inline bool shadow_may_fall_on(const drape_t *drape, const patch_t *patch)
{
    return patch->face->normal[2] >= SHADOW_FLATTEST_WALL && patch_may_touch(patch, drape->rect);
}

/* For a patch that has been filled, and that it may fall on. */
void shadow_draw(const drape_t *drape, const patch_t *patch);

#endif
