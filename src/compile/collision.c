#include "compile/collision.h"

#include "compile/bevels.h"
#include "compile/outlines.h"

/* The tree is made cheapest for a query of this size, about a runner's. Costs are in box tests. */
#define QUERY_SIZE 40.0
#define NODE_COST 1.5
#define MIN_SPLIT_BRUSHES 4
#define CANDIDATES_PER_AXIS 12
#define MAX_DEPTH 40
#define MAX_LISTINGS_PER_BRUSH 24 /* keeps a heap of overlapping brushes from filling memory */

typedef struct {
    job_t *job;
    output_t *output;
    const bounds_t *boxes; /* of the brushes from `first_brush` on */
    uint32_t first_brush;
} builder_t;

typedef struct {
    int axis;
    double at;
    double cost;
    uint32_t below, above;
} split_t;

/* A bevel takes the texture of the face that it is most like, and of a wall before a floor. */
static const map_side_t *nearest_side(const solid_t *solid, point_t normal)
{
    const double wall_bonus = 1e-3;
    const map_side_t *nearest = solid->faces[0].side;
    double best = -FAR_AWAY;
    for (int i = 0; i < solid->face_count; i++) {
        const map_side_t *side = solid->faces[i].side;
        double likeness =
            point_dot(side->flat.normal, normal) - wall_bonus * fabs(side->flat.normal.z);
        if (likeness > best) {
            best = likeness;
            nearest = side;
        }
    }
    return nearest;
}

static void add_brush(job_t *job, output_t *output, const solid_t *solid, const hull_t *hull)
{
    brush_t brush = {bounds_to_box(&solid->bounds), output->sides.count,
                     (uint32_t)solid->face_count, hull->planes.count};
    LIST_ADD(job, output->brushes, brush);
    for (uint32_t i = 0; i < hull->planes.count; i++) {
        const flat_t *flat = &hull->planes.items[i];
        const map_side_t *side =
            i < brush.face_count ? solid->faces[i].side : nearest_side(solid, flat->normal);
        plane_t plane = flat_to_plane(flat);
        uint32_t normal = output_normal(job, output, plane.normal);
        uint32_t texture = output_texture(job, output, side->texture);
        LIST_ADD(job, output->sides,
                 (brush_side_t){normal << SIDE_TEXTURE_BITS | texture, plane.distance});
    }
}

/* A query's box has a margin, so a brush that only touches a split need not be on both sides. */
static bool goes_above(const bounds_t *box, const split_t *split)
{
    return box->max.axis[split->axis] > split->at;
}

static bool goes_below(const bounds_t *box, const split_t *split)
{
    return box->min.axis[split->axis] < split->at || !goes_above(box, split);
}

static split_t try_split(const builder_t *builder, const index_list_t *brushes,
                         const bounds_t *cell, int axis, double at)
{
    split_t split = {.axis = axis, .at = floor(at * FIX_ONE + 0.5) / FIX_ONE, .cost = FAR_AWAY};
    double low = cell->min.axis[axis];
    double high = cell->max.axis[axis];
    if (split.at <= low || split.at >= high)
        return split;
    for (uint32_t i = 0; i < brushes->count; i++) {
        split.below += goes_below(&builder->boxes[brushes->items[i]], &split);
        split.above += goes_above(&builder->boxes[brushes->items[i]], &split);
    }
    split.cost = NODE_COST + (split.below * (split.at - low + QUERY_SIZE) +
                              split.above * (high - split.at + QUERY_SIZE)) /
                                 (high - low + QUERY_SIZE);
    return split;
}

static split_t best_split(const builder_t *builder, const index_list_t *brushes,
                          const bounds_t *cell)
{
    split_t best = {.cost = FAR_AWAY};
    uint32_t stride = brushes->count / CANDIDATES_PER_AXIS + 1;
    for (uint32_t i = 0; i < brushes->count; i += stride) {
        const bounds_t *box = &builder->boxes[brushes->items[i]];
        for (int side = 0; side < 6; side++) {
            double at = (side % 2 ? box->max : box->min).axis[side / 2];
            split_t split = try_split(builder, brushes, cell, side / 2, at);
            if (split.cost < best.cost)
                best = split;
        }
    }
    return best;
}

/* `budget` is how many listings the leaves below may hold between them. */
static void build(builder_t *builder, index_list_t brushes, bounds_t cell, int depth, double budget)
{
    job_t *job = builder->job;
    output_t *output = builder->output;
    split_t split = {.cost = FAR_AWAY};
    if (brushes.count >= MIN_SPLIT_BRUSHES && depth < MAX_DEPTH)
        split = best_split(builder, &brushes, &cell);

    if (split.cost >= brushes.count || split.below + split.above > budget) {
        collision_node_t leaf = {COLLISION_LEAF, .first_brush = output->leaf_brushes.count,
                                 .brush_count = brushes.count};
        LIST_ADD(job, output->collision_nodes, leaf);
        for (uint32_t i = 0; i < brushes.count; i++)
            LIST_ADD(job, output->leaf_brushes, builder->first_brush + brushes.items[i]);
        return;
    }

    index_list_t below = {.items = JOB_NEW(job, uint32_t, split.below)};
    index_list_t above = {.items = brushes.items};
    for (uint32_t i = 0; i < brushes.count; i++) {
        uint32_t brush = brushes.items[i];
        if (goes_below(&builder->boxes[brush], &split))
            below.items[below.count++] = brush;
        if (goes_above(&builder->boxes[brush], &split))
            above.items[above.count++] = brush;
    }
    bounds_t below_cell = cell;
    below_cell.max.axis[split.axis] = cell.min.axis[split.axis] = split.at;
    double budget_each = budget / (below.count + above.count);

    uint32_t node = output->collision_nodes.count;
    LIST_ADD(job, output->collision_nodes,
             (collision_node_t){(uint32_t)split.axis, .split = real_to_fix(split.at)});
    build(builder, below, below_cell, depth + 1, budget_each * below.count);
    output->collision_nodes.items[node].above = output->collision_nodes.count;
    build(builder, above, cell, depth + 1, budget_each * above.count);
}

static bool blocks(const solid_t *solid)
{
    return solid->blocks;
}

static bool is_liquid(const solid_t *solid)
{
    return solid->is_liquid;
}

static bool any_is(const solid_list_t *solids, bool (*is_wanted)(const solid_t *))
{
    for (uint32_t i = 0; i < solids->count; i++)
        if (is_wanted(&solids->items[i]))
            return true;
    return false;
}

/* Gives its root. */
static uint32_t add_tree(job_t *job, const solid_list_t *solids, bool (*is_wanted)(const solid_t *),
                         output_t *output)
{
    bounds_t *boxes = JOB_NEW(job, bounds_t, solids->count);
    builder_t builder = {job, output, boxes, output->brushes.count};
    bounds_t whole = bounds_empty();
    index_list_t brushes = {0};
    hull_t hull = {0};
    for (uint32_t i = 0; i < solids->count; i++) {
        const solid_t *solid = &solids->items[i];
        if (!is_wanted(solid))
            continue;
        bevels_build(job, solid, &hull);
        uint32_t number = brushes.count;
        boxes[number] = solid->bounds;
        bounds_join(&whole, &solid->bounds);
        LIST_ADD(job, brushes, number);
        add_brush(job, output, solid, &hull);
    }
    uint32_t root = output->collision_nodes.count;
    build(&builder, brushes, whole, 0, (double)brushes.count * MAX_LISTINGS_PER_BRUSH);
    return root;
}

void collision_compile(job_t *job, const solid_list_t *solids, output_t *output)
{
    add_tree(job, solids, blocks, output);
    if (any_is(solids, is_liquid))
        output->world.liquid_root = add_tree(job, solids, is_liquid, output);
}

void collision_add_mover(job_t *job, const solid_list_t *solids, mover_t *mover, output_t *output)
{
    mover->first_brush = output->brushes.count;
    if (any_is(solids, blocks))
        mover->collision_root = add_tree(job, solids, blocks, output);
    mover->brush_count = output->brushes.count - mover->first_brush;
    mover->first_outline = output->outlines.count;
    for (uint32_t i = 0; mover_tilts(mover) && i < solids->count; i++)
        if (blocks(&solids->items[i]))
            outlines_add(job, &solids->items[i], mover->pivot, output);
}

static bool is_plain_box(const solid_t *solid)
{
    for (int i = 0; i < solid->face_count; i++) {
        point_t normal = solid->faces[i].side->flat.normal;
        if (fabs(normal.axis[point_main_axis(normal)]) < 1)
            return false;
    }
    return true;
}

void collision_add_trigger(job_t *job, const solid_list_t *solids, entity_t *trigger,
                           output_t *output)
{
    if (solids->count == 1 && is_plain_box(solids->items))
        return;
    hull_t hull = {0};
    trigger->first_brush = output->brushes.count;
    trigger->brush_count = solids->count;
    for (uint32_t i = 0; i < solids->count; i++) {
        bevels_build(job, &solids->items[i], &hull);
        add_brush(job, output, &solids->items[i], &hull);
    }
}
