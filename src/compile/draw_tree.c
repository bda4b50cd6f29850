#include "compile/draw_tree.h"

#include <string.h>

#define MAX_LEAF_PIECES 24
#define PIECES_PROPOSING 14 /* each proposes its own plane and the sides of its box */
#define PIECES_JUDGING 160
#define BOX_MARGIN 32.0
#define CUT_COST 3.0 /* beyond that of the two parts, in pieces */

typedef struct {
    piece_t piece;
    bounds_t bounds;
} item_t;

typedef struct {
    item_t **items;
    uint32_t count;
} group_t;

typedef struct {
    job_t *job;
    output_t *output;
} builder_t;

typedef struct {
    flat_t flat;
    int axis; /* to which the plane is square, facing along it; or -1 */
    double cost;
} split_t;

static const flat_t *flat_of(const item_t *item)
{
    return &item->piece.face->side->flat;
}

static lies_t item_lies(const item_t *item, const split_t *split)
{
    if (split->axis < 0)
        return polygon_lies(&item->piece.polygon, &split->flat, ON_PLANE);
    double at = split->flat.distance;
    return (item->bounds.max.axis[split->axis] > at + ON_PLANE ? LIES_FRONT : LIES_ON) |
           (item->bounds.min.axis[split->axis] < at - ON_PLANE ? LIES_BACK : LIES_ON);
}

/* A piece in the plane could go to either side. It goes with the solid that it is the skin of. */
static lies_t item_side(const item_t *item, const split_t *split)
{
    lies_t lies = item_lies(item, split);
    if (lies != LIES_ON)
        return lies;
    return point_dot(flat_of(item)->normal, split->flat.normal) > 0 ? LIES_BACK : LIES_FRONT;
}

/* Whether there is a point of view from which `near` hides some of `far`. */
static bool can_hide(const item_t *near, const item_t *far)
{
    return polygon_lies(&far->piece.polygon, flat_of(near), ON_PLANE) & LIES_BACK &&
           polygon_lies(&near->piece.polygon, flat_of(far), ON_PLANE) & LIES_FRONT;
}

/* Puts every piece before all that it can hide, if there is such an order. */
static bool put_in_order(group_t group)
{
    uint32_t hidden_by[MAX_LEAF_PIECES] = {0};
    for (uint32_t i = 0; i < group.count; i++)
        for (uint32_t j = 0; j < group.count; j++)
            hidden_by[i] |= (uint32_t)(i != j && can_hide(group.items[j], group.items[i])) << j;

    item_t *ordered[MAX_LEAF_PIECES];
    uint32_t left = (1U << group.count) - 1;
    for (uint32_t placed = 0; placed < group.count; placed++) {
        uint32_t next = 0;
        while (next < group.count && (!(left >> next & 1) || hidden_by[next] & left))
            next++;
        if (next == group.count)
            return false;
        ordered[placed] = group.items[next];
        left &= ~(1U << next);
    }
    memcpy(group.items, ordered, group.count * sizeof(item_t *));
    return true;
}

/* The pieces on each side, weighted by how likely that side's box is to be in view. */
static double split_cost(group_t group, const bounds_t *whole, const split_t *split)
{
    bounds_t boxes[2] = {bounds_empty(), bounds_empty()};
    int counts[2] = {0, 0};
    int judged = 0;
    for (uint32_t i = 0; i < group.count; i += group.count / PIECES_JUDGING + 1, judged++) {
        lies_t lies = item_side(group.items[i], split);
        for (int side = 0; side < 2; side++)
            if (lies & ((unsigned)LIES_FRONT << side)) {
                counts[side]++;
                bounds_join(&boxes[side], &group.items[i]->bounds);
            }
    }
    if (counts[0] == judged || counts[1] == judged)
        return FAR_AWAY;
    if (split->axis >= 0)
        boxes[0].min.axis[split->axis] = boxes[1].max.axis[split->axis] = split->flat.distance;
    return (counts[0] + counts[1] - judged) * CUT_COST +
           (counts[0] * bounds_exposure(&boxes[0], BOX_MARGIN) +
            counts[1] * bounds_exposure(&boxes[1], BOX_MARGIN)) /
               bounds_exposure(whole, BOX_MARGIN);
}

static void consider(split_t *best, split_t split, group_t group, const bounds_t *whole)
{
    split.cost = split_cost(group, whole, &split);
    if (split.cost < best->cost)
        *best = split;
}

/* With a cost of FAR_AWAY, no plane was found that leaves fewer pieces on both sides. */
static split_t best_split(group_t group, const bounds_t *whole)
{
    split_t best = {*flat_of(group.items[0]), -1, FAR_AWAY};
    uint32_t stride = (group.count - 1) / PIECES_PROPOSING + 1;
    for (uint32_t i = stride / 2; i < group.count; i += stride) {
        const item_t *item = group.items[i];
        point_t normal = flat_of(item)->normal;
        if (fabs(normal.axis[point_main_axis(normal)]) < 1)
            consider(&best, (split_t){*flat_of(item), -1, 0}, group, whole);
        for (int side = 0; side < 6; side++) {
            int axis = side / 2;
            double at = (side % 2 ? item->bounds.max : item->bounds.min).axis[axis];
            if (side % 2 == 0 || at > item->bounds.min.axis[axis])
                consider(&best, (split_t){{point_on_axis(axis, 1), at}, axis, 0}, group, whole);
        }
    }
    return best;
}

/* A piece with too many corners becomes a fan of faces. */
static void add_faces(builder_t *builder, const piece_t *piece)
{
    job_t *job = builder->job;
    output_t *output = builder->output;
    const polygon_t *polygon = &piece->polygon;
    for (int first = 1; first < polygon->count - 1; first += LEVEL_MAX_FACE_CORNERS - 2) {
        int count = int_min(polygon->count - first + 1, LEVEL_MAX_FACE_CORNERS);
        LIST_ADD(job, output->faces,
                 (face_t){piece->surface, output->corners.count, (uint32_t)count});
        for (int i = 0; i < count; i++) {
            vec3_t vertex = point_to_vec3(polygon->corners[i ? first + i - 1 : 0]);
            LIST_ADD(job, output->corners, output_vertex(job, output, vertex));
        }
    }
}

static item_t *new_item(job_t *job, piece_t piece)
{
    item_t item = {piece, polygon_bounds(&piece.polygon)};
    return job_copy(job, &item, 1, sizeof item);
}

/* Shares out `group` between the two sides. If the split makes no progress that way, the pieces in
 * its plane become the node's own faces, which always does. */
static void divide(builder_t *builder, group_t group, const split_t *split, group_t sides[2])
{
    sides[0] = (group_t){JOB_NEW(builder->job, item_t *, group.count), 0};
    sides[1] = (group_t){group.items, 0};
    for (uint32_t i = 0; i < group.count; i++) {
        item_t *item = group.items[i];
        if (split->cost >= FAR_AWAY && (i == 0 || item_lies(item, split) == LIES_ON)) {
            add_faces(builder, &item->piece);
            continue;
        }
        lies_t lies = item_side(item, split);
        for (int side = 0; side < 2; side++) {
            lies_t keep = side ? LIES_BACK : LIES_FRONT;
            piece_t part = item->piece;
            if (lies == keep) {
                sides[side].items[sides[side].count++] = item;
            } else if (lies == LIES_BOTH) {
                part.polygon = polygon_part(builder->job, &part.polygon, &split->flat, keep);
                sides[side].items[sides[side].count++] = new_item(builder->job, part);
            }
        }
    }
}

static draw_node_t node_round(const bounds_t *bounds)
{
    draw_node_t node = {0};
    for (int i = 0; i < 3 && bounds->min.x <= bounds->max.x; i++) {
        int32_t low = (int32_t)floor(bounds->min.axis[i] + ON_PLANE);
        int32_t high = (int32_t)ceil(bounds->max.axis[i] - ON_PLANE);
        node.centre[i] = (low + high) >> 1;
        node.reach[i] = int_max(high - node.centre[i], 0);
    }
    return node;
}

static uint32_t build(builder_t *builder, group_t group, int depth)
{
    output_t *output = builder->output;
    bounds_t whole = bounds_empty();
    for (uint32_t i = 0; i < group.count; i++)
        bounds_join(&whole, &group.items[i]->bounds);
    draw_node_t node = node_round(&whole);
    node.first_face = output->faces.count;
    uint32_t index = output->draw_nodes.count;
    LIST_ADD(builder->job, output->draw_nodes, node);

    group_t sides[2] = {{0}};
    if ((group.count <= MAX_LEAF_PIECES && put_in_order(group)) ||
        depth == LEVEL_MAX_TREE_DEPTH - 1) {
        for (uint32_t i = 0; i < group.count; i++)
            add_faces(builder, &group.items[i]->piece);
    } else {
        split_t split = best_split(group, &whole);
        node.plane = flat_to_plane(&split.flat);
        divide(builder, group, &split, sides);
    }
    node.face_count = output->faces.count - node.first_face;
    for (int side = 0; side < 2; side++)
        if (sides[side].count > 0)
            node.children[side] = build(builder, sides[side], depth + 1);
    output->draw_nodes.items[index] = node;
    return index;
}

uint32_t draw_tree_compile(job_t *job, const piece_list_t *pieces, output_t *output)
{
    group_t all = {JOB_NEW(job, item_t *, pieces->count), pieces->count};
    for (uint32_t i = 0; i < pieces->count; i++)
        all.items[i] = new_item(job, pieces->items[i]);
    return build(&(builder_t){job, output}, all, 0);
}
