/* The renderer: a scene in, pixels out. It changes no game state and allocates nothing in a frame.
 * The same scenes in the same order give the same pixels on every CPU, path and thread count. */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "level/level.h"
#include "render/canvas.h"
#include "render/cost.h"
#include "render/scene.h"

typedef struct renderer renderer_t;

typedef struct {
    int width, height; /* CANVAS_MIN_SIDE to CANVAS_MAX_SIDE */
    int threads;
    bool portable; /* use the plain C loops even where there are tuned ones */

    /* Searched in order for textures/NAME.png, NAME.png and skies/NAME.png. Ends with NULL. */
    const char *const *folders;
} render_options_t;

/* Loads the level's textures and skies. A missing one gets a stand-in; a damaged one is an error,
 * and gives NULL. `level` must outlive the renderer. */
renderer_t *renderer_create(const level_t *level, const render_options_t *options,
                            report_t *report);
void renderer_destroy(renderer_t *renderer);

/* Keeps all that was loaded, so it is quick. On failure the old size stays. */
bool renderer_resize(renderer_t *renderer, int width, int height, report_t *report);

/* Writes every pixel of `canvas`, which has the size last given, or of the scene's shortcut. */
void renderer_draw(renderer_t *renderer, const scene_t *scene, const canvas_t *canvas);

/* Of the last picture. */
render_cost_t renderer_cost(const renderer_t *renderer);

/* The patches of the last picture, for those who would check them; see patch.h. Only a renderer
 * with several threads keeps them all. */
const struct frame *renderer_frame(const renderer_t *renderer);

#endif
