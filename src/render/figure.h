/* Draws the runner, in less detail with distance. */
#ifndef RENDER_FIGURE_H
#define RENDER_FIGURE_H

#include "render/model.h"
#include "render/scene.h"

region_t figure_region(const view_t *view, const figure_t *figure);
void figure_draw(const model_pass_t *model_pass, const figure_t *figure, const region_t *region);

#endif
