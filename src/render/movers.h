/* Lays out the movers that are in view. Each is walked as the level is, with the eye taken into its
 * space at rest, so it is textured, lit and fogged by the same code and from the same tiles. */
#ifndef RENDER_MOVERS_H
#define RENDER_MOVERS_H

#include "level/machinery.h"
#include "render/walk.h"

/* Before the level is walked. Gives how many faces it had to bring into view. */
int movers_lay_out(const face_pass_t *pass, const pack_t *pack, const level_t *level,
                   const machinery_t *machinery, moving_patches_t *moving);

#endif
