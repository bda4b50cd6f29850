/* The things that hover in a level: collectables, drones, and the marks of a race. */
#ifndef RENDER_PROPS_H
#define RENDER_PROPS_H

#include "render/model.h"
#include "render/scene.h"

region_t prop_region(const view_t *view, const prop_t *prop);
void prop_draw(const model_pass_t *model_pass, const prop_t *prop, const region_t *region);

#endif
