/* The flat-coloured polygons of everything that moves. They are collected first, so that the depth
 * of the level is worked out only where they fall, and then drawn against it. */
#ifndef RENDER_FACETS_H
#define RENDER_FACETS_H

#include "render/depth.h"

/* What does not fit is left out. */
#define FACETS_MAX 1024
#define FACETS_MAX_CORNERS 2048

#define STIPPLE_SOLID 0xffff

typedef struct {
    corner_t *corners[4];
    pixel_t colour;
    uint16_t stipple; /* which pixels of each square of four by four are drawn */
} facet_t;

typedef struct {
    corner_t corners[FACETS_MAX_CORNERS];
    facet_t items[FACETS_MAX];
    int corner_count, count;
} facets_t;

/* A pattern that leaves out this share of the pixels. */
uint16_t stipple_for(fix16_t fade);

/* Twice the area that four projected corners enclose, in 256ths of a pixel; above 0 if clockwise.
 */
static inline int32_t quad_area(const corner_t *a, const corner_t *b, const corner_t *c,
                                const corner_t *d)
{
    const int shift = 12;
    return ((c->picture_x - a->picture_x) >> shift) * ((d->picture_y - b->picture_y) >> shift) / 2 -
           ((c->picture_y - a->picture_y) >> shift) * ((d->picture_x - b->picture_x) >> shift) / 2;
}

/* Draws those that run clockwise, and empties the list. */
void facets_draw(facets_t *facets, const frame_t *frame, const depth_t *depth,
                 const canvas_t *canvas);

#endif
