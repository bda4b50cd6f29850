/* Writes a patch's pixels. */
#ifndef RENDER_FILL_H
#define RENDER_FILL_H

#include "render/patch.h"

/* `rows` has the start of each of the picture's. With `portable`, the plain C loop is used even on
 * a CPU that has a tuned one. */
void fill_patch(const patch_t *patch, pixel_t *const *rows, bool portable);

/* Of the loop that this build has. */
const char *fill_loop_name(void);

#endif
