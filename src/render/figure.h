/* The runner's body and clothes. */
#ifndef RENDER_FIGURE_H
#define RENDER_FIGURE_H

#include "render/model.h"
#include "render/scene.h"

void figure_add(const model_pass_t *model_pass, const figure_t *figure);

#endif
