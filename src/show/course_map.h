/* A seeded course in small: a race from above, or a tower from the side, with each piece in the
 * colour of the region whose move it asks for. */
#ifndef SHOW_COURSE_MAP_H
#define SHOW_COURSE_MAP_H

#include "content/blueprint.h"
#include "ui/pen.h"

void course_map_draw(const blueprint_t *blueprint, const pen_t *pen, rect_t place);

#endif
