#include "level/trace.h"

#include "level/silhouette.h"
#include "math/reciprocal.h"

/* Distances from planes are kept exact, as 16.16 times 2.30. So the distance at which one sweep
 * ends is the very one at which the next starts, and rounding cannot creep into a wall. */
typedef int64_t exact_t;
#define EXACT(length) ((exact_t)(length)*FINE_ONE)

#define GUARD (TRACE_SKIN / 2) /* a sweep that would come nearer than this hits */
#define ROUNDING 4             /* how far a sweep's end may be off its line */
#define PIECE_BITS 7           /* the tree is searched along 128 units of a sweep at a time */
#define RECENT_BRUSHES 16

/* A share of the sweep, left undivided: shares are compared often and needed once. */
typedef struct {
    fix16_t part, whole; /* whole > 0 */
} share_t;

typedef struct {
    const level_t *level;
    shape_t shape;
    vec3_t start, delta;
    uint32_t recent[RECENT_BRUSHES]; /* index + 1; a brush is in many leaves */

    /* What is being swept through: a tree, and the mover that it belongs to, if any. */
    uint32_t root;
    const placed_t *placed;

    const brush_side_t *side; /* the earliest hit, or NULL */
    normal_t normal;
    uint32_t mover;
    share_t entry;
    bool on_edge;
    bool stuck;
    bool grazed; /* a brush was missed by so little that a rounded end could be inside it */
} sweep_t;

/* The stretch of a sweep that is behind every plane of a brush so far. */
typedef struct {
    share_t entry, exit;
    bool has_entered;
} passage_t;

typedef enum {
    MISSES,
    ENTERS_LAST,
    GOES_ON,
} crossing_t;

static bool share_less(share_t a, share_t b)
{
    return (wide_t)a.part * b.whole < (wide_t)b.part * a.whole;
}

static fix16_t share_value(share_t share)
{
    if (share.part <= 0)
        return 0;
    if (share.part >= share.whole)
        return FIX_ONE - 1;
    return int_min(reciprocal_mul(share.part, reciprocal((uint32_t)share.whole), FIX_BITS),
                   FIX_ONE - 1);
}

static ALWAYS_INLINE exact_t exact_dot(const normal_t *normal, fix16_t x, fix16_t y, fix16_t z)
{
    return (exact_t)normal->x * x + (exact_t)normal->y * y + (exact_t)normal->z * z;
}

static ALWAYS_INLINE fix16_t exact_floor(exact_t length)
{
    return (fix16_t)(length >> FINE_BITS);
}

/* `start` is the sweep's, in the space that `distance` is measured in. Of the shape's two end
 * spheres, the nearer to the plane decides. */
static ALWAYS_INLINE crossing_t cross_plane(sweep_t *sweep, passage_t *passage, const vec3_t *start,
                                            const normal_t *normal, fix16_t distance)
{
    fix16_t z = start->z + (normal->z > 0 ? sweep->shape.low : sweep->shape.high);
    exact_t before =
        exact_dot(normal, start->x, start->y, z) - EXACT(distance + sweep->shape.radius);
    exact_t change = exact_dot(normal, sweep->delta.x, sweep->delta.y, sweep->delta.z);
    if (before >= 0) {
        if (change >= 0 || before + change >= EXACT(GUARD)) {
            sweep->grazed |= before < EXACT(ROUNDING);
            return MISSES;
        }
        share_t share = {exact_floor(before) - GUARD, -exact_floor(change)};
        if (passage->has_entered && !share_less(passage->entry, share))
            return GOES_ON;
        passage->has_entered = true;
        passage->entry = share;
        return ENTERS_LAST;
    }
    if (before + change >= 0) {
        /* Rounded toward a late exit, so that doubt counts as a hit. */
        share_t share = {-exact_floor(before), int_max(exact_floor(change), 1)};
        if (share_less(share, passage->exit))
            passage->exit = share;
    }
    return GOES_ON;
}

/* The sweep is inside a convex brush from its last entry through a side to its first exit. */
static ALWAYS_INLINE void settle(sweep_t *sweep, const passage_t *passage, const brush_side_t *side,
                                 const normal_t *normal, bool on_edge)
{
    /* At a seam two brushes are met at once. The face is the truth there, and not the bevel. */
    bool wins_tie = sweep->on_edge && !on_edge;
    if (sweep->stuck)
        return;
    if (!passage->has_entered) {
        sweep->stuck = true;
    } else if (share_less(passage->exit, passage->entry)) {
        sweep->grazed = true;
        return;
    } else if (sweep->side && !share_less(passage->entry, sweep->entry) &&
               !(wins_tie && !share_less(sweep->entry, passage->entry))) {
        return;
    }
    sweep->side = side;
    sweep->normal = *normal;
    sweep->mover = sweep->placed ? sweep->placed->mover : MOVER_NONE;
    sweep->entry = passage->entry;
    sweep->on_edge = on_edge;
}

static const brush_side_t *sides_end(const sweep_t *sweep, const brush_t *brush)
{
    return &sweep->level->sides.items[brush->first_side] +
           (sweep->shape.radius ? brush->side_count : brush->face_count);
}

static void sweep_brush(sweep_t *sweep, const brush_t *brush, const vec3_t *start)
{
    const normal_t *normals = sweep->level->normals.items;
    const brush_side_t *first = &sweep->level->sides.items[brush->first_side];
    const brush_side_t *entered = first;
    passage_t passage = {{0, 1}, {1, 1}, false};
    for (const brush_side_t *side = first, *end = sides_end(sweep, brush); side < end; side++) {
        crossing_t crossing =
            cross_plane(sweep, &passage, start, &normals[side_normal(side)], side->distance);
        if (crossing == MISSES)
            return;
        entered = crossing == ENTERS_LAST ? side : entered;
    }
    settle(sweep, &passage, entered, &normals[side_normal(entered)],
           entered >= first + brush->face_count);
}

static NEVER_INLINE crossing_t cross_turned(sweep_t *sweep, passage_t *passage,
                                            const plane_t *plane)
{
    const vec3_t start = vec3_sub(sweep->start, sweep->placed->placement.at);
    return cross_plane(sweep, passage, &start, &plane->normal, plane->distance);
}

/* The planes are turned into the world, so that the capsule stays upright. */
static NEVER_INLINE void sweep_turned_brush(sweep_t *sweep, const brush_t *brush)
{
    const level_t *level = sweep->level;
    const placement_t *placement = &sweep->placed->placement;
    const brush_side_t *first = &level->sides.items[brush->first_side], *entered = first;
    passage_t passage = {{0, 1}, {1, 1}, false};
    normal_t entered_normal = {0};
    bool on_edge = false;
    for (const brush_side_t *side = first, *end = sides_end(sweep, brush); side < end; side++) {
        const normal_t *normal = &level->normals.items[side_normal(side)];
        const plane_t plane = {placement_normal(placement, normal),
                               side->distance - normal_dot(normal, placement->pivot)};
        crossing_t crossing = cross_turned(sweep, &passage, &plane);
        if (crossing == MISSES)
            return;
        if (crossing == ENTERS_LAST) {
            entered = side;
            entered_normal = plane.normal;
            on_edge = side >= first + brush->face_count;
        }
    }
    if (placement->is_tilted && sweep->shape.high > sweep->shape.low &&
        !share_less(passage.exit, passage.entry)) {
        silhouette_t silhouette = silhouette_of(level, sweep->placed, brush);
        for (plane_t plane; silhouette_next(&silhouette, &plane);) {
            crossing_t crossing = cross_turned(sweep, &passage, &plane);
            if (crossing == MISSES)
                return;
            entered_normal = crossing == ENTERS_LAST ? plane.normal : entered_normal;
            on_edge |= crossing == ENTERS_LAST;
        }
    }
    settle(sweep, &passage, entered, &entered_normal, on_edge);
}

static NEVER_INLINE void sweep_placed_brush(sweep_t *sweep, const brush_t *brush)
{
    const placement_t *placement = &sweep->placed->placement;
    if (placement->is_turned) {
        sweep_turned_brush(sweep, brush);
        return;
    }
    const vec3_t start = placement_point_at_rest(placement, sweep->start);
    sweep_brush(sweep, brush, &start);
}

static void sweep_leaf(sweep_t *sweep, const collision_node_t *leaf, const box_t *reach)
{
    const uint32_t *indices = &sweep->level->leaf_brushes.items[leaf->first_brush];
    for (uint32_t i = 0; i < leaf->brush_count; i++) {
        const brush_t *brush = &sweep->level->brushes.items[indices[i]];
        uint32_t *recent = &sweep->recent[indices[i] % RECENT_BRUSHES];
        if (box_overlaps(&brush->bounds, reach) && *recent != indices[i] + 1) {
            *recent = indices[i] + 1;
            if (sweep->placed)
                sweep_placed_brush(sweep, brush);
            else
                sweep_brush(sweep, brush, &sweep->start);
        }
    }
}

static ALWAYS_INLINE box_t reach_between(const sweep_t *sweep, vec3_t from, vec3_t to)
{
    fix16_t margin = sweep->shape.radius + TRACE_SKIN;
    box_t reach;
    for (int i = 0; i < 3; i++) {
        reach.min.axis[i] = int_min(from.axis[i], to.axis[i]) - margin;
        reach.max.axis[i] = int_max(from.axis[i], to.axis[i]) + margin;
    }
    reach.min.z += sweep->shape.low;
    reach.max.z += sweep->shape.high;
    return reach;
}

/* Tries the whole sweep against every brush that is near its part from `from` to `to`. */
static void sweep_piece(sweep_t *sweep, vec3_t from, vec3_t to)
{
    box_t reach = reach_between(sweep, from, to);
    if (sweep->placed) {
        /* Bevels are a little proud of a brush, which a turned box would not cut back. */
        reach = box_grown(reach, sweep->shape.radius / 4);
        if (!box_overlaps(&reach, &sweep->placed->bounds))
            return;
        reach = placement_box_at_rest(&sweep->placed->placement, &reach);
    }

    const collision_node_t *nodes = sweep->level->collision_nodes.items;
    const collision_node_t *waiting[LEVEL_MAX_TREE_DEPTH];
    int depth = 0;
    const collision_node_t *node = &nodes[sweep->root];
    for (;;) {
        if (node->axis == COLLISION_LEAF) {
            sweep_leaf(sweep, node, &reach);
            if (depth == 0)
                return;
            node = waiting[--depth];
        } else if (reach.min.axis[node->axis] > node->split) {
            node = &nodes[node->above];
        } else {
            if (reach.max.axis[node->axis] >= node->split)
                waiting[depth++] = &nodes[node->above];
            node++;
        }
    }
}

static void sweep_tree(sweep_t *sweep)
{
    vec3_t delta = sweep->delta;
    int length_bits = bit_length(fix_abs(delta.x) | fix_abs(delta.y) | fix_abs(delta.z));
    fix16_t piece = FIX_ONE >> int_max(length_bits - FIX_BITS - PIECE_BITS, 0);

    vec3_t from = sweep->start;
    for (fix16_t done = piece; done <= FIX_ONE; done += piece) {
        vec3_t to = vec3_along(sweep->start, delta, done);
        sweep_piece(sweep, from, to);
        if (sweep->stuck || (sweep->side && share_less(sweep->entry, (share_t){done, FIX_ONE})))
            return;
        from = to;
    }
}

static void sweep_mover(sweep_t *sweep, const placed_t *placed)
{
    sweep->placed = placed;
    sweep->root = level_mover(sweep->level, placed->mover)->collision_root;
    sweep_tree(sweep);
}

static NEVER_INLINE void sweep_movers(sweep_t *sweep, const terrain_t *terrain)
{
    const box_t reach =
        box_grown(reach_between(sweep, sweep->start, vec3_add(sweep->start, sweep->delta)),
                  sweep->shape.radius / 4);
    for (int i = 0; i < terrain->count && !sweep->stuck; i++)
        if (box_overlaps(&terrain->movers[i].bounds, &reach))
            sweep_mover(sweep, &terrain->movers[i]);
}

bool terrain_fits(const terrain_t *terrain, shape_t shape, vec3_t position)
{
    sweep_t sweep = {.level = terrain->level, .shape = shape, .start = position};
    sweep_piece(&sweep, position, position);
    if (terrain->count > 0)
        sweep_movers(&sweep, terrain);
    return !sweep.stuck;
}

static trace_t outcome(const sweep_t *sweep)
{
    if (sweep->stuck)
        return (trace_t){.end = sweep->start, .mover = sweep->mover, .hit = true, .stuck = true};
    if (!sweep->side)
        return (trace_t){.fraction = FIX_ONE, .end = vec3_add(sweep->start, sweep->delta)};

    fix16_t fraction =
        share_value((share_t){sweep->entry.part - (TRACE_SKIN - GUARD), sweep->entry.whole});
    return (trace_t){
        .fraction = fraction,
        .end = vec3_along(sweep->start, sweep->delta, fraction),
        .normal = normal_to_vec3(&sweep->normal),
        .flags = sweep->level->texture_flags[side_texture(sweep->side)],
        .texture = side_texture(sweep->side),
        .mover = sweep->mover,
        .hit = true,
        .on_edge = sweep->on_edge,
    };
}

trace_t terrain_sweep(const terrain_t *terrain, shape_t shape, vec3_t start, vec3_t delta)
{
    sweep_t sweep = {.level = terrain->level, .shape = shape, .start = start, .delta = delta};
    sweep_tree(&sweep);
    if (terrain->count > 0)
        sweep_movers(&sweep, terrain);
    trace_t trace = outcome(&sweep);
    if (sweep.grazed && trace.hit && trace.fraction > 0 &&
        !terrain_fits(terrain, shape, trace.end)) {
        trace.fraction = 0;
        trace.end = start;
    }
    return trace;
}

bool trace_fits(const level_t *level, shape_t shape, vec3_t position)
{
    const terrain_t terrain = terrain_still(level);
    return terrain_fits(&terrain, shape, position);
}

trace_t trace_sweep(const level_t *level, shape_t shape, vec3_t start, vec3_t delta)
{
    const terrain_t terrain = terrain_still(level);
    return terrain_sweep(&terrain, shape, start, delta);
}

trace_t trace_mover(const level_t *level, const placed_t *placed, shape_t shape, vec3_t start,
                    vec3_t delta)
{
    sweep_t sweep = {.level = level, .shape = shape, .start = start, .delta = delta};
    sweep_mover(&sweep, placed);
    return outcome(&sweep);
}

bool trace_meets_trigger(const level_t *level, const entity_t *trigger, shape_t shape, vec3_t start,
                         vec3_t delta)
{
    if (trigger->brush_count == 0)
        return true;
    sweep_t sweep = {.level = level, .shape = shape, .start = start, .delta = delta};
    const box_t reach = reach_between(&sweep, start, vec3_add(start, delta));
    const brush_t *brush = &level->brushes.items[trigger->first_brush];
    for (const brush_t *end = brush + trigger->brush_count; brush < end && !sweep.side; brush++)
        if (box_overlaps(&brush->bounds, &reach))
            sweep_brush(&sweep, brush, &start);
    return sweep.side != NULL;
}

surface_flags_t trace_liquid(const level_t *level, shape_t shape, vec3_t start, vec3_t delta)
{
    if (level->world.liquid_root == 0)
        return 0;
    sweep_t sweep = {.level = level,
                     .shape = shape,
                     .start = start,
                     .delta = delta,
                     .root = level->world.liquid_root};
    sweep_tree(&sweep);
    return sweep.side ? level->texture_flags[side_texture(sweep.side)] : 0;
}
