#include "reference.h"

#include "support/unit.h"

void reference_open(reference_t *reference, const char *map_text)
{
    static const compile_options_t options = {0};
    *reference = (reference_t){.report.quiet = true};
    reference->job =
        (job_t){.name = "reference.map", .options = &options, .report = &reference->report};
    if (setjmp(reference->job.way_out))
        fail_msg("%s", reference->report.first_error);
    map_t map = map_parse(&reference->job, map_text);
    reference->solids = solids_gather(&reference->job, &map);
}

void reference_close(reference_t *reference)
{
    arena_free(&reference->job.memory);
}

static point_t turned(point_t p, point_t axis, double degrees)
{
    const double angle = degrees * acos(-1) / 180;
    return point_along(point_along(point_scale(p, cos(angle)), point_cross(axis, p), sin(angle)),
                       axis, point_dot(axis, p) * (1 - cos(angle)));
}

void reference_turn(reference_t *reference, point_t pivot, point_t axis, double degrees)
{
    for (uint32_t i = 0; i < reference->solids.count; i++) {
        solid_t *solid = &reference->solids.items[i];
        solid->bounds = bounds_empty();
        for (solid_face_t *face = solid->faces; face < solid->faces + solid->face_count; face++) {
            point_t *corners = face->polygon.corners;
            for (int j = 0; j < face->polygon.count; j++) {
                corners[j] = point_add(pivot, turned(point_sub(corners[j], pivot), axis, degrees));
                bounds_add(&solid->bounds, corners[j]);
            }
            map_side_t *side = JOB_NEW(&reference->job, map_side_t, 1);
            side->flat.normal = turned(face->side->flat.normal, axis, degrees);
            side->flat.distance = point_dot(side->flat.normal, corners[0]);
            face->side = side;
        }
    }
}

static double to_segment(point_t p, point_t from, point_t to)
{
    point_t along = point_sub(to, from);
    double share = point_dot(point_sub(p, from), along) / real_max(point_dot(along, along), 1e-30);
    return point_length(point_sub(p, point_along(from, along, real_clamp(share, 0, 1))));
}

static double between_segments(point_t a, point_t b, point_t c, point_t d)
{
    double nearest = real_min(real_min(to_segment(a, c, d), to_segment(b, c, d)),
                              real_min(to_segment(c, a, b), to_segment(d, a, b)));
    point_t first = point_sub(b, a), second = point_sub(d, c), across = point_cross(first, second);
    double square = point_dot(across, across);
    if (square == 0)
        return nearest;
    double share = point_dot(point_cross(point_sub(c, a), second), across) / square;
    return real_min(nearest, to_segment(point_along(a, first, real_clamp(share, 0, 1)), c, d));
}

/* Of a point that is over the inside of a polygon; otherwise an edge is nearer. */
static double over_polygon(point_t p, const point_t *corners, int count, point_t normal)
{
    int sides = 0;
    for (int i = 0; i < count; i++) {
        point_t edge = point_sub(corners[(i + 1) % count], corners[i]);
        sides |= point_dot(point_cross(edge, point_sub(p, corners[i])), normal) > 0 ? 1 : 2;
    }
    return sides == 3 ? FAR_AWAY : fabs(point_dot(point_sub(p, corners[0]), normal));
}

static bool goes_inside(const solid_t *solid, const point_t sweep[4], double depth)
{
    point_t kept[2][2 * MAP_MAX_SIDES];
    int count = 4;
    memcpy(kept[0], sweep, 4 * sizeof *sweep);
    for (int i = 0; i < solid->face_count && count > 0; i++) {
        const point_t *from = kept[i % 2];
        point_t *to = kept[1 - i % 2];
        int left = 0;
        for (int j = 0; j < count; j++) {
            point_t next = from[(j + 1) % count];
            double here = flat_height(&solid->faces[i].side->flat, from[j]) + depth;
            double there = flat_height(&solid->faces[i].side->flat, next) + depth;
            if (here <= 0)
                to[left++] = from[j];
            if ((here <= 0) != (there <= 0))
                to[left++] = point_lerp(from[j], next, here / (here - there));
        }
        count = left;
    }
    return count > 0;
}

static double to_solid(const solid_t *solid, const point_t sweep[4], double depth)
{
    if (goes_inside(solid, sweep, 0))
        return goes_inside(solid, sweep, depth) ? -1 : 0;
    point_t across = point_cross(point_sub(sweep[1], sweep[0]), point_sub(sweep[3], sweep[0]));
    double nearest = FAR_AWAY;
    for (int i = 0; i < solid->face_count; i++) {
        const point_t *corners = solid->faces[i].polygon.corners;
        int count = solid->faces[i].polygon.count;
        for (int j = 0; j < 4; j++) {
            nearest = real_min(
                nearest, over_polygon(sweep[j], corners, count, solid->faces[i].side->flat.normal));
            for (int k = 0; k < count; k++)
                nearest = real_min(nearest, between_segments(sweep[j], sweep[(j + 1) % 4],
                                                             corners[k], corners[(k + 1) % count]));
        }
        for (int k = 0; k < count && point_length(across) > 1e-6; k++)
            nearest =
                real_min(nearest, over_polygon(corners[k], sweep, 4, point_normalize(across)));
    }
    return nearest;
}

double reference_distance(const reference_t *reference, point_t low, point_t high, point_t delta,
                          double enough, double depth)
{
    const point_t sweep[4] = {low, high, point_add(high, delta), point_add(low, delta)};
    bounds_t reach = bounds_empty();
    for (int i = 0; i < 4; i++)
        bounds_add(&reach, sweep[i]);
    reach = bounds_grown(&reach, enough);
    double nearest = enough;
    for (uint32_t i = 0; i < reference->solids.count; i++) {
        const solid_t *solid = &reference->solids.items[i];
        if (solid->blocks && bounds_overlap(&solid->bounds, &reach))
            nearest = real_min(nearest, to_solid(solid, sweep, depth));
    }
    return nearest;
}
