/* How much light reaches a point: sun, shade dimmed by what is near, and lamps. Colours are points
 * whose x, y and z are red, green and blue, with 1 showing a texture as it is. */
#ifndef COMPILE_LIGHTING_H
#define COMPILE_LIGHTING_H

#include "compile/output.h"
#include "compile/shadows.h"

#define OCCLUSION_RAYS 20

typedef struct lighting {
    shadows_t shadows;
    point_t to_sun;
    point_t sun, shade;
    bool sealed;    /* no ray from the start leaves the map */
    double spacing; /* between light samples, in map units */
    LIST(struct lamp) lamps;
    point_t occlusion_rays[OCCLUSION_RAYS]; /* about +Z */

    bounds_t bounds;             /* of a zone */
    LIST(struct lighting) zones; /* that have a sun or a shade of their own */
} lighting_t;

/* A point on a surface, and the light found there. */
typedef struct {
    point_t position; /* a little in front of the surface */
    point_t colour;
} sample_t;

/* Reads the map's sun and lamps, and sets the sun and the shade of the output's world. */
lighting_t lighting_prepare(job_t *job, const map_t *map, const solid_list_t *solids,
                            output_t *output);

/* That of the nearest zone with a light of its own, if one is near enough, or else the world's. */
const lighting_t *lighting_at(const lighting_t *world, point_t position);

/* The light on a surface from its direction alone. */
point_t lighting_plain(const lighting_t *lighting, point_t normal);

/* Lights neighbouring samples of one surface. Each stands for a square `width` across. */
void lighting_bake(const lighting_t *lighting, bundle_t *bundle, const flat_t *surface,
                   double width, sample_t *const *samples, int count);

#endif
