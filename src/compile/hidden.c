#include "compile/hidden.h"

#include "compile/box_tree.h"
#include "compile/ranking.h"

typedef LIST(polygon_t) polygon_list_t;

typedef struct {
    job_t *job;
    const solid_list_t *solids;
    box_tree_t tree;
    uint32_t *found;
    ranked_t *order;
    polygon_list_t parts, outside;
} cutter_t;

/* Whether some part of `polygon` could be inside `solid`, judged one plane at a time. A polygon in
 * the plane of a face is inside if it faces into the solid, or if that face takes its place. */
static bool may_be_inside(const polygon_t *polygon, point_t normal, const solid_t *solid,
                          bool solid_wins)
{
    for (int i = 0; i < solid->face_count; i++) {
        const solid_face_t *face = &solid->faces[i];
        lies_t lies = polygon_lies(polygon, &face->side->flat, ON_PLANE);
        if (lies == LIES_FRONT)
            return false;
        if (lies == LIES_ON && point_dot(normal, face->side->flat.normal) > 0 &&
            !(solid_wins && face->seen))
            return false;
    }
    return true;
}

/* Adds to `outside` what is left of `polygon`: itself, whole, unless some of it is inside. */
static void subtract(cutter_t *cutter, const polygon_t *polygon, point_t normal,
                     const solid_t *solid, bool solid_wins)
{
    job_t *job = cutter->job;
    uint32_t first = cutter->outside.count;
    polygon_t inside = *polygon;
    bool overlaps = may_be_inside(polygon, normal, solid, solid_wins);
    for (int i = 0; i < solid->face_count && overlaps; i++) {
        const flat_t *flat = &solid->faces[i].side->flat;
        lies_t lies = polygon_lies(&inside, flat, ON_PLANE);
        overlaps = lies != LIES_FRONT;
        if (lies == LIES_BOTH) {
            LIST_ADD(job, cutter->outside, polygon_part(job, &inside, flat, LIES_FRONT));
            inside = polygon_part(job, &inside, flat, LIES_BACK);
        }
    }
    if (!overlaps) {
        cutter->outside.count = first;
        LIST_ADD(job, cutter->outside, *polygon);
    }
}

/* The solids that touch a face, largest first: a small one cut out early would shatter the face. */
static uint32_t find_neighbours(cutter_t *cutter, const solid_face_t *face)
{
    bounds_t bounds = polygon_bounds(&face->polygon);
    bounds = bounds_grown(&bounds, ON_PLANE);
    uint32_t count = box_tree_find(&cutter->tree, &bounds, cutter->found);
    for (uint32_t i = 0; i < count; i++) {
        const solid_t *solid = &cutter->solids->items[cutter->found[i]];
        cutter->order[i] = (ranked_t){0, cutter->found[i], -bounds_exposure(&solid->bounds, 0)};
    }
    ranked_sort(cutter->order, count);
    return count;
}

static void cut_face(cutter_t *cutter, const solid_t *own, const solid_face_t *face)
{
    cutter->parts.count = 0;
    LIST_ADD(cutter->job, cutter->parts, face->polygon);
    uint32_t count = find_neighbours(cutter, face);
    for (uint32_t i = 0; i < count && cutter->parts.count > 0; i++) {
        const solid_t *solid = &cutter->solids->items[cutter->order[i].index];
        if (solid == own || solid->fill == FILL_NONE || solid->fill < own->fill)
            continue;
        bool solid_wins = solid > own || solid->fill > own->fill;
        cutter->outside.count = 0;
        for (uint32_t j = 0; j < cutter->parts.count; j++)
            subtract(cutter, &cutter->parts.items[j], face->side->flat.normal, solid, solid_wins);
        polygon_list_t emptied = cutter->parts;
        cutter->parts = cutter->outside;
        cutter->outside = emptied;
    }
}

piece_list_t hidden_cut(job_t *job, const solid_list_t *solids)
{
    bounds_t *boxes = JOB_NEW(job, bounds_t, solids->count);
    for (uint32_t i = 0; i < solids->count; i++)
        boxes[i] = solids->items[i].bounds;
    cutter_t cutter = {.job = job, .solids = solids};
    cutter.tree = box_tree_build(job, boxes, solids->count);
    cutter.found = JOB_NEW(job, uint32_t, solids->count);
    cutter.order = JOB_NEW(job, ranked_t, solids->count);

    piece_list_t pieces = {0};
    for (uint32_t i = 0; i < solids->count; i++) {
        const solid_t *solid = &solids->items[i];
        for (int j = 0; j < solid->face_count; j++) {
            const solid_face_t *face = &solid->faces[j];
            if (!face->seen)
                continue;
            cut_face(&cutter, solid, face);
            for (uint32_t k = 0; k < cutter.parts.count; k++)
                LIST_ADD(job, pieces, (piece_t){cutter.parts.items[k], face, 0});
        }
    }
    return pieces;
}
