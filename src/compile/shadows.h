/* What stands in the light's way. Rays come in bundles from neighbouring samples, so the brushes
 * that a bundle could meet are found once, and each ray tests only those. */
#ifndef COMPILE_SHADOWS_H
#define COMPILE_SHADOWS_H

#include "compile/box_tree.h"
#include "compile/solids.h"

#define SUN_DISTANCE 60000.0 /* further than a level is across */

typedef struct {
    const struct caster *casters;
    uint32_t count;
    box_tree_t tree;
    box_tree_t sun_tree; /* of boxes in `sun_axes`, where the sun's rays run straight up */
    point_t sun_axes[3];
    bool has_sky;
} shadows_t;

typedef struct {
    const shadows_t *shadows;
    uint32_t *casters; /* room for all of them */
    uint32_t count;
} bundle_t;

shadows_t shadows_build(job_t *job, const solid_list_t *solids, point_t to_sun);

/* These prepare a bundle for rays that start within the box `from`. */
void bundle_toward_sun(bundle_t *bundle, const bounds_t *from);
void bundle_toward_point(bundle_t *bundle, const bounds_t *from, point_t to);
void bundle_around(bundle_t *bundle, const bounds_t *from, const flat_t *surface, double reach);

/* The share of the way along `ray` to the nearest brush, or 1. */
double bundle_nearest(const bundle_t *bundle, point_t start, point_t ray, bool *is_sky);

/* Whether `ray` arrives, or meets the sky first. It may reorder the bundle. */
bool bundle_is_clear(bundle_t *bundle, point_t start, point_t ray);

#endif
