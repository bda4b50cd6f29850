/* Writes a patch's pixels. */
#ifndef RENDER_FILL_H
#define RENDER_FILL_H

#include "render/patch.h"

/* With `portable`, the plain C loop is used even on a CPU that has a tuned one. */
void fill_patch(const patch_t *patch, const canvas_t *canvas, bool portable);

/* Of the loop that this build has. */
const char *fill_loop_name(void);

#endif
