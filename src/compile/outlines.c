#include "compile/outlines.h"

#define SAME_WITHIN 1e-3

typedef struct {
    point_t items[MOVER_MAX_OUTLINE];
    uint32_t count;
} points_t;

static bool has(const points_t *points, point_t p)
{
    for (uint32_t i = 0; i < points->count; i++)
        if (point_is_near(points->items[i], p, SAME_WITHIN))
            return true;
    return false;
}

static void add(job_t *job, points_t *points, point_t p, int line)
{
    if (has(points, p))
        return;
    if (points->count == MOVER_MAX_OUTLINE)
        job_fail(job, line, "a brush that tilts may have %d corners at most; divide this one",
                 MOVER_MAX_OUTLINE);
    points->items[points->count++] = p;
}

void outlines_add(job_t *job, const solid_t *solid, vec3_t pivot, output_t *output)
{
    points_t corners = {0}, edges = {0};
    for (const solid_face_t *face = solid->faces; face < solid->faces + solid->face_count; face++)
        for (int i = 0; i < face->polygon.count; i++) {
            point_t corner = face->polygon.corners[i];
            point_t edge =
                point_normalize(point_sub(polygon_corner(&face->polygon, i + 1), corner));
            add(job, &corners, point_sub(corner, point_from_vec3(pivot)), face->side->line);
            if (!has(&edges, point_scale(edge, -1)))
                add(job, &edges, edge, face->side->line);
        }
    LIST_ADD(job, output->outlines,
             (brush_outline_t){output->outline_points.count, corners.count, edges.count});
    for (uint32_t i = 0; i < corners.count + edges.count; i++)
        LIST_ADD(
            job, output->outline_points,
            point_to_vec3(i < corners.count ? corners.items[i] : edges.items[i - corners.count]));
}
