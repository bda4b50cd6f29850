/* The flat-coloured polygons of everything that moves, drawn against the depth. */
#ifndef RENDER_FACETS_H
#define RENDER_FACETS_H

#include "render/depth.h"

#define STIPPLE_SOLID 0xffff

/* Where a facet's two sides cross a row. */
typedef struct {
    struct {
        fix16_t x;
        int32_t depth;
    } sides[2];
} facet_row_t;

/* What the facets of one thing share. */
typedef struct {
    const view_t *view;
    const depth_t *depth;
    pixel_t *const *pixel_rows;
    facet_row_t *rows; /* room for one for each of the picture's */
    pixel_rect_t rect; /* that has depth */
    uint16_t stipple;  /* which pixels of each square of four by four are drawn */

    bool marks_hidden; /* sets DEPTH_HIDES_FIGURE where the level is well in front */
    bool has_marked;
} easel_t;

/* A pattern that leaves out this share of the pixels. */
uint16_t stipple_for(fix16_t fade);

/* view_admit, for a corner of facets. */
static inline void facet_admit(const view_t *view, corner_t *corner)
{
    if (view_admit(view, corner))
        corner->depth = depth_of(corner->z);
}

/* Twice the area that four projected corners enclose, in 256ths of a pixel; above 0 if clockwise.
 */
static inline int32_t quad_area(const corner_t *a, const corner_t *b, const corner_t *c,
                                const corner_t *d)
{
    const int shift = 12;
    return ((c->picture_x - a->picture_x) >> shift) * ((d->picture_y - b->picture_y) >> shift) / 2 -
           ((c->picture_y - a->picture_y) >> shift) * ((d->picture_x - b->picture_x) >> shift) / 2;
}

/* One that needs clipping may, since its way round cannot be told yet. */
static inline bool facet_may_face_eye(const corner_t *a, const corner_t *b, const corner_t *c,
                                      const corner_t *d)
{
    if (a->outside | b->outside | c->outside | d->outside)
        return !(a->outside & b->outside & c->outside & d->outside);
    return quad_area(a, b, c, d) > 0;
}

/* For a ring of four corners that may face the eye. It uses the ring up. */
void facet_draw(easel_t *easel, ring_t *ring, pixel_t colour);

/* Paints the pixels that have been marked as hidden: one flat shape, with a rim. */
void facets_draw_silhouette(const easel_t *easel);

#endif
