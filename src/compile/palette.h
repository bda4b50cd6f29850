/* Picks the colours that a level's baked light is stored in. Light is mostly a mix of one sun and
 * one shade, so a few hundred colours lose less than RGB565 does. */
#ifndef COMPILE_PALETTE_H
#define COMPILE_PALETTE_H

#include "compile/job.h"
#include "level/level.h"

#define RGB_BYTES 3

/* All zeros has seen no colour. */
typedef struct {
    uint32_t *shade_of_cell; /* for each cell of a grid over all colours: a number + 1, or 0 */
    LIST(struct shade) shades;
} palette_t;

void palette_count(job_t *job, palette_t *palette, const uint8_t *rgb, size_t count);
void palette_choose(job_t *job, palette_t *palette, uint32_t colours[LIGHT_COLOURS]);

/* Turns colours that were counted into indices, in place. */
void palette_apply(const palette_t *palette, uint8_t *rgb, size_t count);

#endif
