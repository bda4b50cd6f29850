/* The runner's shadow. It darkens the pixels of floor patches, so it follows steps and slopes and
 * stops at an edge, and nothing can be drawn through it. */
#ifndef RENDER_SHADOW_H
#define RENDER_SHADOW_H

#include "render/patch.h"
#include "render/scene.h"

void shadow_draw(const shadow_t *shadow, const frame_t *frame, const canvas_t *canvas);

#endif
