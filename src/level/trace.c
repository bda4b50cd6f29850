#include "level/trace.h"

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

    const brush_side_t *side; /* the earliest hit, or NULL */
    share_t entry;
    bool on_edge;
    bool stuck;
    bool grazed; /* a brush was missed by so little that a rounded end could be inside it */
} sweep_t;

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

/* How far the shape is in front of a side at the start. The nearer end sphere decides. */
static ALWAYS_INLINE exact_t clearance(const sweep_t *sweep, const brush_side_t *side,
                                       const normal_t *normal)
{
    fix16_t z = sweep->start.z + (normal->z > 0 ? sweep->shape.low : sweep->shape.high);
    return exact_dot(normal, sweep->start.x, sweep->start.y, z) -
           EXACT(side->distance + sweep->shape.radius);
}

static void keep_earliest(sweep_t *sweep, const brush_side_t *side, share_t entry, bool on_edge)
{
    /* At a seam two brushes are met at once. The face is the truth there, and not the bevel. */
    bool wins_tie = sweep->on_edge && !on_edge;
    if (!sweep->side || share_less(entry, sweep->entry) ||
        (wins_tie && !share_less(sweep->entry, entry))) {
        sweep->side = side;
        sweep->entry = entry;
        sweep->on_edge = on_edge;
    }
}

/* The sweep is inside a convex brush from its last entry through a side to its first exit. */
static void sweep_brush(sweep_t *sweep, const brush_t *brush)
{
    const normal_t *normals = sweep->level->normals.items;
    const brush_side_t *first = &sweep->level->sides.items[brush->first_side];
    const brush_side_t *end = first + (sweep->shape.radius ? brush->side_count : brush->face_count);
    const brush_side_t *entered = NULL;
    share_t entry = {0, 1};
    share_t exit = {1, 1};

    for (const brush_side_t *side = first; side < end; side++) {
        const normal_t *normal = &normals[side_normal(side)];
        exact_t before = clearance(sweep, side, normal);
        exact_t change = exact_dot(normal, sweep->delta.x, sweep->delta.y, sweep->delta.z);
        if (before >= 0) {
            if (change >= 0 || before + change >= EXACT(GUARD)) {
                sweep->grazed |= before < EXACT(ROUNDING);
                return;
            }
            share_t share = {exact_floor(before) - GUARD, -exact_floor(change)};
            if (!entered || share_less(entry, share)) {
                entered = side;
                entry = share;
            }
        } else if (before + change >= 0) {
            /* Rounded toward a late exit, so that doubt counts as a hit. */
            share_t share = {-exact_floor(before), int_max(exact_floor(change), 1)};
            if (share_less(share, exit))
                exit = share;
        }
    }

    if (!entered)
        sweep->stuck = true;
    else if (share_less(exit, entry))
        sweep->grazed = true;
    else
        keep_earliest(sweep, entered, entry, entered >= first + brush->face_count);
}

static void sweep_leaf(sweep_t *sweep, const collision_node_t *leaf, const box_t *reach)
{
    const uint32_t *indices = &sweep->level->leaf_brushes.items[leaf->first_brush];
    for (uint32_t i = 0; i < leaf->brush_count; i++) {
        const brush_t *brush = &sweep->level->brushes.items[indices[i]];
        uint32_t *recent = &sweep->recent[indices[i] % RECENT_BRUSHES];
        if (box_overlaps(&brush->bounds, reach) && *recent != indices[i] + 1) {
            *recent = indices[i] + 1;
            sweep_brush(sweep, brush);
        }
    }
}

/* Tries the whole sweep against every brush that is near its part from `from` to `to`. */
static void sweep_piece(sweep_t *sweep, vec3_t from, vec3_t to)
{
    fix16_t margin = sweep->shape.radius + TRACE_SKIN;
    box_t reach;
    for (int i = 0; i < 3; i++) {
        reach.min.axis[i] = int_min(from.axis[i], to.axis[i]) - margin;
        reach.max.axis[i] = int_max(from.axis[i], to.axis[i]) + margin;
    }
    reach.min.z += sweep->shape.low;
    reach.max.z += sweep->shape.high;

    const collision_node_t *nodes = sweep->level->collision_nodes.items;
    const collision_node_t *waiting[LEVEL_MAX_TREE_DEPTH];
    int depth = 0;
    const collision_node_t *node = nodes;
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

static void sweep_level(sweep_t *sweep)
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

bool trace_fits(const level_t *level, shape_t shape, vec3_t position)
{
    sweep_t sweep = {.level = level, .shape = shape, .start = position};
    sweep_piece(&sweep, position, position);
    return !sweep.stuck;
}

trace_t trace_sweep(const level_t *level, shape_t shape, vec3_t start, vec3_t delta)
{
    sweep_t sweep = {.level = level, .shape = shape, .start = start, .delta = delta};
    sweep_level(&sweep);
    if (sweep.stuck)
        return (trace_t){.end = start, .hit = true, .stuck = true};
    if (!sweep.side)
        return (trace_t){.fraction = FIX_ONE, .end = vec3_add(start, delta)};

    sweep.entry.part -= TRACE_SKIN - GUARD;
    trace_t trace = {
        .fraction = share_value(sweep.entry),
        .normal = normal_to_vec3(&level->normals.items[side_normal(sweep.side)]),
        .flags = level->texture_flags[side_texture(sweep.side)],
        .texture = side_texture(sweep.side),
        .hit = true,
        .on_edge = sweep.on_edge,
    };
    trace.end = vec3_along(start, delta, trace.fraction);
    if (sweep.grazed && trace.fraction > 0 && !trace_fits(level, shape, trace.end)) {
        trace.fraction = 0;
        trace.end = start;
    }
    return trace;
}
