/* Patches whose texture has holes, such as leaves and railings. They hide nothing from the walk,
 * and are drawn after it, from back to front, leaving out their clear texels. */
#ifndef RENDER_VEILS_H
#define RENDER_VEILS_H

#include "render/crew.h"

#define VEILS_MAX 1024

typedef struct {
    patch_t *patches; /* from front to back */
    int count;
    int spans_left;
    pixel_t *scratch, **scratch_rows;
} veils_t;

bool veils_create(veils_t *veils, arena_t *memory, int width, int height);
void veils_begin(veils_t *veils, const frame_t *frame);

/* For a patch that is complete. When there is no room left, those further off are left out. */
void veils_take(veils_t *veils, frame_t *frame, const patch_t *patch);

/* Once the crew has finished. */
void veils_draw(const veils_t *veils, const crew_t *crew);

#endif
