/* The walk through the drawing tree, from front to back. It skips every branch whose box is out of
 * view or already covered, and stops when the picture is full. */
#ifndef RENDER_WALK_H
#define RENDER_WALK_H

#include "render/face.h"
#include "render/visits.h"

/* Gives how many faces it had to bring into view. `visits` may be NULL. */
int walk_level(const face_pass_t *pass, const pack_node_t *root, const visits_t *visits);

#endif
