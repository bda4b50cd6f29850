#include "compile/polygon.h"

static lies_t height_lies(double height, double tolerance)
{
    if (height > tolerance)
        return LIES_FRONT;
    return height < -tolerance ? LIES_BACK : LIES_ON;
}

lies_t polygon_lies(const polygon_t *polygon, const flat_t *flat, double tolerance)
{
    unsigned lies = LIES_ON;
    for (int i = 0; i < polygon->count && lies != LIES_BOTH; i++)
        lies |= height_lies(flat_height(flat, polygon->corners[i]), tolerance);
    return (lies_t)lies;
}

int polygon_clip(const polygon_t *polygon, const flat_t *flat, double tolerance, lies_t keep,
                 point_t *corners)
{
    int count = 0;
    point_t from = polygon->corners[polygon->count - 1];
    double from_height = flat_height(flat, from);
    /* Rounding can dent a sliver so that it crosses more than twice. The room is kept even then. */
    for (int i = 0; i < polygon->count && count <= polygon->count; i++) {
        point_t to = polygon->corners[i];
        double to_height = flat_height(flat, to);
        lies_t lies = height_lies(to_height, tolerance);
        if ((lies | height_lies(from_height, tolerance)) == LIES_BOTH)
            corners[count++] = point_lerp(from, to, from_height / (from_height - to_height));
        if ((lies == keep || lies == LIES_ON) && count <= polygon->count)
            corners[count++] = to;
        from = to;
        from_height = to_height;
    }
    return count;
}

polygon_t polygon_part(job_t *job, const polygon_t *polygon, const flat_t *flat, lies_t keep)
{
    point_t *corners = JOB_NEW(job, point_t, (size_t)polygon->count + 1);
    return (polygon_t){corners, polygon_clip(polygon, flat, ON_PLANE, keep, corners)};
}

/* How far `corner` stands out from the line between its neighbours. Negative for a dent. */
static double bulge(point_t before, point_t corner, point_t after, point_t normal)
{
    point_t outward = point_normalize(point_cross(normal, point_sub(after, before)));
    return point_dot(outward, point_sub(corner, before));
}

/* Edge i of `a` is edge j of `b`, reversed. */
static bool join_at(job_t *job, polygon_t *a, int i, const polygon_t *b, int j, point_t normal)
{
    double start_bulge =
        bulge(polygon_corner(a, i + a->count - 1), a->corners[i], polygon_corner(b, j + 2), normal);
    double end_bulge =
        bulge(polygon_corner(b, j + b->count - 1), b->corners[j], polygon_corner(a, i + 2), normal);
    if (start_bulge < -ON_PLANE || end_bulge < -ON_PLANE)
        return false;

    polygon_t joined = {JOB_NEW(job, point_t, (size_t)(a->count + b->count)), 0};
    for (int k = end_bulge > ON_PLANE ? 1 : 2; k < a->count; k++)
        joined.corners[joined.count++] = polygon_corner(a, i + k);
    for (int k = start_bulge > ON_PLANE ? 1 : 2; k < b->count; k++)
        joined.corners[joined.count++] = polygon_corner(b, j + k);
    if (joined.count < 3)
        return false;
    *a = joined;
    return true;
}

bool polygon_absorb(job_t *job, polygon_t *polygon, const polygon_t *other, point_t normal)
{
    for (int i = 0; i < polygon->count; i++)
        for (int j = 0; j < other->count; j++)
            if (point_is_near(polygon->corners[i], polygon_corner(other, j + 1), ON_PLANE) &&
                point_is_near(polygon_corner(polygon, i + 1), other->corners[j], ON_PLANE))
                return join_at(job, polygon, i, other, j, normal);
    return false;
}

bounds_t polygon_bounds(const polygon_t *polygon)
{
    bounds_t bounds = bounds_empty();
    for (int i = 0; i < polygon->count; i++)
        bounds_add(&bounds, polygon->corners[i]);
    return bounds;
}

point_t polygon_centre(const polygon_t *polygon)
{
    point_t sum = point(0, 0, 0);
    for (int i = 0; i < polygon->count; i++)
        sum = point_add(sum, polygon->corners[i]);
    return point_scale(sum, 1.0 / polygon->count);
}

double polygon_area(const polygon_t *polygon)
{
    const point_t *corners = polygon->corners;
    point_t sum = point(0, 0, 0);
    for (int i = 2; i < polygon->count; i++)
        sum = point_add(sum, point_cross(point_sub(corners[i - 1], corners[0]),
                                         point_sub(corners[i], corners[0])));
    return point_length(sum) / 2;
}

point_t polygon_nearest(const polygon_t *polygon, point_t normal, point_t p)
{
    point_t nearest = p;
    double least = FAR_AWAY * FAR_AWAY;
    for (int i = 0; i < polygon->count; i++) {
        point_t from = polygon->corners[i];
        point_t edge = point_sub(polygon_corner(polygon, i + 1), from);
        point_t offset = point_sub(p, from);
        if (point_dot(point_cross(normal, edge), offset) <= 0)
            continue;
        double share = real_clamp(point_dot(offset, edge) / point_dot(edge, edge), 0, 1);
        point_t gap = point_along(offset, edge, -share);
        if (point_dot(gap, gap) < least) {
            least = point_dot(gap, gap);
            nearest = point_sub(p, gap);
        }
    }
    return nearest;
}
