/* Convex polygons. Corners run clockwise, seen from the front. */
#ifndef COMPILE_POLYGON_H
#define COMPILE_POLYGON_H

#include "compile/job.h"
#include "compile/point.h"

/* A point this near a plane is on it. The rasterizer's overlap hides gaps of this size. */
#define ON_PLANE (1.0 / 1024)

typedef struct {
    point_t *corners;
    int count;
} polygon_t;

/* Bits, so that BOTH is FRONT | BACK. */
typedef enum {
    LIES_ON,
    LIES_FRONT,
    LIES_BACK,
    LIES_BOTH,
} lies_t;

lies_t polygon_lies(const polygon_t *polygon, const flat_t *flat, double tolerance);

/* Writes the part on side `keep` to `corners`, which has room for one more than the polygon, and
 * returns its count. For a polygon that lies on both sides. */
int polygon_clip(const polygon_t *polygon, const flat_t *flat, double tolerance, lies_t keep,
                 point_t *corners);

/* polygon_clip, into the job's memory. */
polygon_t polygon_part(job_t *job, const polygon_t *polygon, const flat_t *flat, lies_t keep);

/* If the two share an edge and are convex together, makes `polygon` their union. */
bool polygon_absorb(job_t *job, polygon_t *polygon, const polygon_t *other, point_t normal);

bounds_t polygon_bounds(const polygon_t *polygon);
point_t polygon_centre(const polygon_t *polygon);
double polygon_area(const polygon_t *polygon);

/* The point of the polygon that is nearest to `p`, which is in its plane. */
point_t polygon_nearest(const polygon_t *polygon, point_t normal, point_t p);

static inline point_t polygon_corner(const polygon_t *polygon, int index)
{
    return polygon->corners[index < polygon->count ? index : index % polygon->count];
}

#endif
