/* Banners and birds, which are strips that wave. */
#ifndef RENDER_LIFE_H
#define RENDER_LIFE_H

#include "render/model.h"
#include "render/scene.h"

#define BANNER_RADIUS F16(50) /* a banner's `position` is its middle */
#define BANNER_LENGTH F16(88)
#define BIRD_RADIUS F16(24)

void banner_draw(model_t *model, const prop_t *prop);
void bird_draw(model_t *model, const prop_t *prop);

#endif
