#include "compile/shadows.h"

struct caster {
    bounds_t bounds;
    const flat_t *planes;
    int plane_count;
    bool sky;
};

static point_t in_sun_axes(const shadows_t *shadows, point_t p)
{
    return point(point_dot(p, shadows->sun_axes[0]), point_dot(p, shadows->sun_axes[1]),
                 point_dot(p, shadows->sun_axes[2]));
}

shadows_t shadows_build(job_t *job, const solid_list_t *solids, point_t to_sun)
{
    struct caster *casters = JOB_NEW(job, struct caster, solids->count);
    bounds_t *boxes = JOB_NEW(job, bounds_t, solids->count);
    bounds_t *sun_boxes = JOB_NEW(job, bounds_t, solids->count);
    shadows_t shadows = {.casters = casters};
    point_basis(to_sun, shadows.sun_axes);
    shadows.sun_axes[2] = to_sun;

    for (uint32_t i = 0; i < solids->count; i++) {
        const solid_t *solid = &solids->items[i];
        if (solid->fill != FILL_OPAQUE)
            continue;
        flat_t *planes = JOB_NEW(job, flat_t, (size_t)solid->face_count);
        struct caster caster = {solid->bounds, planes, solid->face_count, false};
        sun_boxes[shadows.count] = bounds_empty();
        for (int j = 0; j < solid->face_count; j++) {
            const solid_face_t *face = &solid->faces[j];
            planes[j] = face->side->flat;
            caster.sky |= face->sky;
            for (int k = 0; k < face->polygon.count; k++)
                bounds_add(&sun_boxes[shadows.count],
                           in_sun_axes(&shadows, face->polygon.corners[k]));
        }
        shadows.has_sky |= caster.sky;
        boxes[shadows.count] = solid->bounds;
        casters[shadows.count++] = caster;
    }
    shadows.tree = box_tree_build(job, boxes, shadows.count);
    shadows.sun_tree = box_tree_build(job, sun_boxes, shadows.count);
    return shadows;
}

/* The height above `flat` of the lowest corner of `box`. */
static double lowest(const flat_t *flat, const bounds_t *box)
{
    double height = -flat->distance;
    for (int i = 0; i < 3; i++)
        height += flat->normal.axis[i] * (flat->normal.axis[i] > 0 ? box->min : box->max).axis[i];
    return height;
}

/* Drops the brushes that have a plane with all of `from` and all of `to` in front of it. */
static void keep_between(bundle_t *bundle, const bounds_t *from, const bounds_t *to)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bundle->count; i++) {
        const struct caster *caster = &bundle->shadows->casters[bundle->casters[i]];
        int plane = 0;
        while (plane < caster->plane_count && (lowest(&caster->planes[plane], from) <= 0 ||
                                               lowest(&caster->planes[plane], to) <= 0))
            plane++;
        if (plane == caster->plane_count)
            bundle->casters[kept++] = bundle->casters[i];
    }
    bundle->count = kept;
}

void bundle_toward_sun(bundle_t *bundle, const bounds_t *from)
{
    const shadows_t *shadows = bundle->shadows;
    bounds_t column;
    for (int i = 0; i < 3; i++) {
        column.min.axis[i] = lowest(&(flat_t){shadows->sun_axes[i], 0}, from);
        column.max.axis[i] = -lowest(&(flat_t){point_scale(shadows->sun_axes[i], -1), 0}, from);
    }
    column.max.z = FAR_AWAY;
    bundle->count = box_tree_find(&shadows->sun_tree, &column, bundle->casters);

    point_t ray = point_scale(shadows->sun_axes[2], SUN_DISTANCE);
    keep_between(bundle, from, &(bounds_t){point_add(from->min, ray), point_add(from->max, ray)});
}

void bundle_toward_point(bundle_t *bundle, const bounds_t *from, point_t to)
{
    bounds_t both = *from;
    bounds_add(&both, to);
    bundle->count = box_tree_find(&bundle->shadows->tree, &both, bundle->casters);
    keep_between(bundle, from, &(bounds_t){to, to});
}

void bundle_around(bundle_t *bundle, const bounds_t *from, const flat_t *surface, double reach)
{
    const double same_direction = 1 - 1e-9;
    bounds_t around = bounds_grown(from, reach);
    uint32_t found = box_tree_find(&bundle->shadows->tree, &around, bundle->casters);
    flat_t flipped = {point_scale(surface->normal, -1), -surface->distance};
    bundle->count = 0;
    for (uint32_t i = 0; i < found; i++) {
        const struct caster *caster = &bundle->shadows->casters[bundle->casters[i]];
        bool out_of_reach = caster->sky || lowest(&flipped, &caster->bounds) > -ON_PLANE;
        for (int j = 0; j < caster->plane_count && !out_of_reach; j++) {
            const flat_t *plane = &caster->planes[j];
            out_of_reach = lowest(plane, from) > reach ||
                           (point_dot(plane->normal, surface->normal) > same_direction &&
                            plane->distance < surface->distance + ON_PLANE);
        }
        if (!out_of_reach)
            bundle->casters[bundle->count++] = bundle->casters[i];
    }
}

/* Where the ray enters the brush, if that is before `limit`; else `limit`. */
static double entry(const struct caster *caster, point_t start, point_t ray, double limit)
{
    double in = 0;
    double out = limit;
    for (int i = 0; i < caster->plane_count; i++) {
        double height = flat_height(&caster->planes[i], start);
        double rise = point_dot(caster->planes[i].normal, ray);
        bool outside_first = height + rise * in > 0;
        bool outside_last = height + rise * out > 0;
        if (outside_first && outside_last)
            return limit;
        if (outside_first)
            in = -height / rise;
        else if (outside_last)
            out = -height / rise;
    }
    return in;
}

double bundle_nearest(const bundle_t *bundle, point_t start, point_t ray, bool *is_sky)
{
    bounds_t path = {start, start};
    bounds_add(&path, point_add(start, ray));
    double nearest = 1;
    *is_sky = false;
    for (uint32_t i = 0; i < bundle->count; i++) {
        const struct caster *caster = &bundle->shadows->casters[bundle->casters[i]];
        if (!bounds_overlap(&caster->bounds, &path))
            continue;
        double share = entry(caster, start, ray, nearest);
        if (share < nearest) {
            nearest = share;
            *is_sky = caster->sky;
        }
    }
    return nearest;
}

bool bundle_is_clear(bundle_t *bundle, point_t start, point_t ray)
{
    const struct caster *casters = bundle->shadows->casters;
    double to_sky = 1;
    for (uint32_t i = 0; i < bundle->count && bundle->shadows->has_sky; i++)
        if (casters[bundle->casters[i]].sky)
            to_sky = entry(&casters[bundle->casters[i]], start, ray, to_sky);

    for (uint32_t i = 0; i < bundle->count; i++) {
        uint32_t index = bundle->casters[i];
        if (!casters[index].sky && entry(&casters[index], start, ray, to_sky) < to_sky) {
            /* What blocks one ray is likely to block the next. */
            bundle->casters[i] = bundle->casters[0];
            bundle->casters[0] = index;
            return false;
        }
    }
    return true;
}
