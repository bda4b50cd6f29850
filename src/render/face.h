/* Finds which of a bundle's faces may show, and where: it turns away those that face from the eye,
 * brings the vertices of the rest into view, and clips them. */
#ifndef RENDER_FACE_H
#define RENDER_FACE_H

#include "render/dress.h"

/* No part of them has a view z below `nearest`. Gives how many were turned to the eye. */
int faces_draw(const face_pass_t *pass, const bundle_t *bundle, int32_t nearest);

#endif
