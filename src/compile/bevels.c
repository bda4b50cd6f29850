#include "compile/bevels.h"

/* Normals at most 56 degrees apart meet at most 1 / cos 28 = 1.133 radii out. */
#define MIN_NEIGHBOUR_COSINE 0.559
#define MAX_CORNER_REACH 1.133

#define SAME_DIRECTION (1 - 1e-10)
#define LEVEL_NORMAL 1e-9
#define TOUCHING 1e-4
#define MAX_SAMPLED 14 /* of the planes through one corner */
#define MAX_ADDED 10

static double support(const hull_t *hull, point_t direction)
{
    double furthest = -FAR_AWAY;
    for (uint32_t i = 0; i < hull->corners.count; i++)
        furthest = real_max(furthest, point_dot(direction, hull->corners.items[i]));
    return furthest;
}

static void add_bevel(job_t *job, hull_t *hull, point_t normal)
{
    for (uint32_t i = 0; i < hull->planes.count; i++)
        if (point_dot(normal, hull->planes.items[i].normal) > SAME_DIRECTION)
            return;
    LIST_ADD(job, hull->planes, (flat_t){normal, support(hull, normal)});
}

/* Halves the arc between two normals until its pieces are short enough. */
static void fill_arc(job_t *job, hull_t *hull, point_t from, point_t to)
{
    point_t middle = point_normalize(point_add(from, to));
    if (point_dot(from, to) >= MIN_NEIGHBOUR_COSINE || point_dot(middle, middle) == 0)
        return;
    add_bevel(job, hull, middle);
    fill_arc(job, hull, from, middle);
    fill_arc(job, hull, middle, to);
}

/* A capsule's side is upright, so an edge of the outline seen from above needs an upright plane. */
static void bevel_edge(job_t *job, hull_t *hull, point_t a, point_t b)
{
    point_t level = point_add(point_scale(a, fabs(b.z)), point_scale(b, fabs(a.z)));
    level.z = 0;
    if (a.z * b.z >= 0 || fabs(a.z) < LEVEL_NORMAL || fabs(b.z) < LEVEL_NORMAL ||
        point_length(level) < LEVEL_NORMAL) {
        fill_arc(job, hull, a, b);
        return;
    }
    level = point_normalize(level);
    add_bevel(job, hull, level);
    fill_arc(job, hull, a, level);
    fill_arc(job, hull, level, b);
}

static bool touches(const flat_t *flat, point_t corner)
{
    return fabs(flat_height(flat, corner)) < TOUCHING;
}

static void bevel_edges(job_t *job, const solid_t *solid, hull_t *hull)
{
    for (int i = 0; i < solid->face_count; i++) {
        const polygon_t *polygon = &solid->faces[i].polygon;
        for (int corner = 0; corner < polygon->count; corner++)
            for (int j = i + 1; j < solid->face_count; j++) {
                const flat_t *other = &solid->faces[j].side->flat;
                if (touches(other, polygon->corners[corner]) &&
                    touches(other, polygon_corner(polygon, corner + 1)))
                    bevel_edge(job, hull, solid->faces[i].side->flat.normal, other->normal);
            }
    }
}

/* Rounds the corners of that outline, from each upright plane to the next one anticlockwise. */
static void bevel_outline(job_t *job, hull_t *hull)
{
    uint32_t count = hull->planes.count;
    for (uint32_t i = 0; i < count; i++) {
        point_t from = hull->planes.items[i].normal;
        if (fabs(from.z) > LEVEL_NORMAL)
            continue;
        point_t next = point(-from.y, from.x, 0);
        for (uint32_t j = 0; j < count; j++) {
            point_t other = hull->planes.items[j].normal;
            if (fabs(other.z) <= LEVEL_NORMAL && point_cross(from, other).z > LEVEL_NORMAL &&
                point_dot(from, other) > point_dot(from, next))
                next = other;
        }
        fill_arc(job, hull, from, next);
    }
}

/* The normals of the planes through one corner that face up, or that face down. */
typedef struct {
    point_t corner;
    double up; /* 1 or -1 */
    point_t normals[MAX_SAMPLED + MAX_ADDED];
    int count;
} fan_t;

static bool fan_takes(const fan_t *fan, const flat_t *flat)
{
    return flat->normal.z * fan->up >= -LEVEL_NORMAL && touches(flat, fan->corner);
}

static void fan_gather(fan_t *fan, const hull_t *hull)
{
    int total = 0;
    for (uint32_t i = 0; i < hull->planes.count; i++)
        total += fan_takes(fan, &hull->planes.items[i]);
    int passed = 0;
    for (uint32_t i = 0; i < hull->planes.count; i++)
        if (fan_takes(fan, &hull->planes.items[i]) &&
            passed++ * MAX_SAMPLED >= fan->count * total && fan->count < MAX_SAMPLED)
            fan->normals[fan->count++] = hull->planes.items[i].normal;
}

/* Whether `spike` is a corner of the pushed-out planes that stands over the fan's own corner. */
static bool fan_has_spike(const fan_t *fan, const hull_t *hull, point_t spike)
{
    for (int i = 0; i < fan->count; i++)
        if (point_dot(fan->normals[i], spike) > 1 + TOUCHING)
            return false;
    point_t direction = point_normalize(spike);
    return spike.z * fan->up >= 0 &&
           touches(&(flat_t){direction, support(hull, direction)}, fan->corner);
}

/* The furthest point where three planes meet when each is pushed out by 1. Zero if it is near. */
static point_t fan_longest_spike(const fan_t *fan, const hull_t *hull)
{
    const point_t *normals = fan->normals;
    point_t longest = point(0, 0, 0);
    double reach = MAX_CORNER_REACH;
    for (int i = 0; i < fan->count; i++)
        for (int j = 0; j < i; j++)
            for (int k = 0; k < j; k++) {
                point_t across = point_cross(point_sub(normals[j], normals[i]),
                                             point_sub(normals[k], normals[i]));
                double volume = point_dot(across, normals[i]);
                if (fabs(volume) < LEVEL_NORMAL)
                    continue;
                point_t spike = point_scale(across, 1 / volume);
                if (point_dot(spike, spike) > reach * reach && fan_has_spike(fan, hull, spike)) {
                    longest = spike;
                    reach = point_length(spike);
                }
            }
    return longest;
}

static void bevel_corner(job_t *job, hull_t *hull, point_t corner, double up)
{
    fan_t fan = {.corner = corner, .up = up};
    fan_gather(&fan, hull);
    for (int added = 0; added < MAX_ADDED; added++) {
        point_t normal = point_normalize(fan_longest_spike(&fan, hull));
        if (point_dot(normal, normal) == 0)
            return;
        add_bevel(job, hull, normal);
        fan.normals[fan.count++] = normal;
    }
}

static void add_corner(job_t *job, hull_t *hull, point_t corner)
{
    for (uint32_t i = 0; i < hull->corners.count; i++)
        if (point_is_near(corner, hull->corners.items[i], TOUCHING / 10))
            return;
    LIST_ADD(job, hull->corners, corner);
}

void bevels_build(job_t *job, const solid_t *solid, hull_t *hull)
{
    hull->planes.count = 0;
    hull->corners.count = 0;
    for (int i = 0; i < solid->face_count; i++) {
        const solid_face_t *face = &solid->faces[i];
        LIST_ADD(job, hull->planes, face->side->flat);
        for (int j = 0; j < face->polygon.count; j++)
            add_corner(job, hull, face->polygon.corners[j]);
    }
    /* A trace skips brushes by their boxes, so the planes must not reach past the box. */
    for (int axis = 0; axis < 3; axis++) {
        add_bevel(job, hull, point_on_axis(axis, 1));
        add_bevel(job, hull, point_on_axis(axis, -1));
    }
    bevel_edges(job, solid, hull);
    bevel_outline(job, hull);
    for (uint32_t i = 0; i < hull->corners.count; i++) {
        bevel_corner(job, hull, hull->corners.items[i], 1);
        bevel_corner(job, hull, hull->corners.items[i], -1);
    }
}
