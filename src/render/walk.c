#include "render/walk.h"

/* Boxes are in whole units, so a coarse copy of the view keeps their products within a word. */
#define COARSE_BITS 13

/* Two halves of a word, which a small CPU can load at once and multiply as they are. */
typedef uint32_t __attribute__((may_alias)) pair_t;

typedef struct {
    uint32_t xy;
    int32_t z;
} coarse_t;

typedef struct {
    coverage_t *coverage;
    const claims_t *claims;
    coarse_t axes[3];
    int32_t offsets[3];
    coarse_t axis_sizes[3];          /* each part made positive: a box's reach along the axis */
    coarse_t side_sizes[VIEW_SIDES]; /* likewise for the sides of the view */
} walker_t;

static coarse_t coarse(vec3_t v)
{
    return (coarse_t){(uint16_t)v.x | (uint32_t)v.y << 16, v.z};
}

static coarse_t coarse_size(vec3_t v)
{
    return coarse(
        vec3((int32_t)fix_abs(v.x) + 1, (int32_t)fix_abs(v.y) + 1, (int32_t)fix_abs(v.z) + 1));
}

static ALWAYS_INLINE int32_t low_half(uint32_t pair)
{
    return (int16_t)pair;
}

static ALWAYS_INLINE int32_t high_half(uint32_t pair)
{
    return (int32_t)pair >> 16;
}

/* `box` is a node's centre and reach, as they lie in memory. */
static ALWAYS_INLINE int32_t centre_along(coarse_t axis, const uint32_t box[3], int32_t offset)
{
    return offset + low_half(axis.xy) * low_half(box[0]) + high_half(axis.xy) * high_half(box[0]) +
           low_half((uint32_t)axis.z) * low_half(box[1]);
}

static ALWAYS_INLINE int32_t reach_along(coarse_t size, const uint32_t box[3])
{
    return low_half(size.xy) * high_half(box[1]) + high_half(size.xy) * low_half(box[2]) +
           low_half((uint32_t)size.z) * high_half(box[2]);
}

/* 1 / z, ready to multiply by. */
typedef struct {
    int32_t z, mantissa;
    int shift;
} divisor_t;

static ALWAYS_INLINE divisor_t divisor_of(int32_t z)
{
    return (divisor_t){z, reciprocal_rough((uint32_t)z).mantissa, __builtin_clz((uint32_t)z) - 1};
}

/* The pixel on which `offset` falls, of `size` across. It errs by less than size / 2048. */
static ALWAYS_INLINE int project_roughly(int32_t offset, divisor_t by, int size)
{
    int32_t ratio = mul_high((int32_t)((uint32_t)offset << by.shift), by.mantissa);
    return mul_high(ratio + (1 << 28), size * 8);
}

/* The pixels along one axis that a box from `near` to `far` ahead can touch. */
static ALWAYS_INLINE void project_range(int32_t centre, int32_t reach, divisor_t near,
                                        divisor_t far, int size, int *first, int *end)
{
    int32_t low = centre - reach, high = centre + reach;
    *first = low >= 0        ? project_roughly(int_min(low, far.z), far, size)
             : low > -near.z ? project_roughly(low, near, size)
                             : 0;
    *end = high <= 0       ? project_roughly(int_max(high, -far.z), far, size)
           : high < near.z ? project_roughly(high, near, size)
                           : size;
    *first = int_max(*first, 0);
    *end = int_min(*end + 1, size);
}

/* Clears from `sides` those that the box is wholly within, so that its children skip them. */
static ALWAYS_INLINE bool may_be_seen(const walker_t *walker, const pack_node_t *node,
                                      uint32_t *sides, bool thorough, int32_t *nearest)
{
    if (!thorough && !*sides)
        return true;
    const pair_t *words = (const pair_t *)node;
    const uint32_t box[3] = {words[0], words[1], words[2]};
    const int32_t x = centre_along(walker->axes[0], box, walker->offsets[0]);
    const int32_t y = centre_along(walker->axes[1], box, walker->offsets[1]);
    const int32_t z = centre_along(walker->axes[2], box, walker->offsets[2]);
    if (*sides) {
        const int32_t inside[VIEW_SIDES] = {z + x, z - x, z + y, z - y};
#pragma GCC unroll 4
        for (int side = 0; side < VIEW_SIDES; side++) {
            if (!(*sides >> side & 1))
                continue;
            int32_t radius = reach_along(walker->side_sizes[side], box);
            if (inside[side] < -radius)
                return false;
            if (inside[side] > radius)
                *sides &= ~(1U << side);
        }
    }

    int32_t depth = reach_along(walker->axis_sizes[2], box);
    coverage_t *coverage = walker->coverage;
    *nearest = int_max(z - depth, 0) << (VIEW_BITS - COARSE_BITS);
    if (z <= depth || !thorough)
        return !coverage_is_full(coverage) || claims_doubted(*nearest) < walker->claims->farthest;
    const divisor_t near = divisor_of(z - depth), far = divisor_of(z + depth);
    pixel_rect_t rect;
    project_range(x, reach_along(walker->axis_sizes[0], box), near, far, coverage->width,
                  &rect.left, &rect.right);
    project_range(y, reach_along(walker->axis_sizes[1], box), near, far, coverage->height,
                  &rect.top, &rect.bottom);
    if (coverage_first_open_row(coverage, rect) < rect.bottom)
        return true;
    const pixel_rect_t covered = rect; /* a copy, so that the other can stay in registers */
    return claims_may_yield(walker->claims, &covered, *nearest);
}

static NEVER_INLINE void set_up(walker_t *walker, frame_t *frame)
{
    const view_t *view = &frame->view;
    const int shift = FINE_BITS - COARSE_BITS;
    const int32_t half = 1 << (shift - 1);
    walker->coverage = &frame->coverage;
    walker->claims = &frame->claims;
    const vec3_t eye =
        vec3(fix16_to_int(view->eye.x), fix16_to_int(view->eye.y), fix16_to_int(view->eye.z));
    vec3_t axes[3];
    for (int i = 0; i < 3; i++) {
        const normal_t *axis = &view->axes[i];
        axes[i] =
            vec3((axis->x + half) >> shift, (axis->y + half) >> shift, (axis->z + half) >> shift);
        walker->axes[i] = coarse(axes[i]);
        walker->offsets[i] = -(int32_t)vec3_dot_wide(axes[i], eye);
        walker->axis_sizes[i] = coarse_size(axes[i]);
    }
    for (int side = 0; side < VIEW_SIDES; side++)
        walker->side_sizes[side] =
            coarse_size((side % 2 ? vec3_sub : vec3_add)(axes[2], axes[side / 2]));
}

/* A node that has yet to be looked at. A box that shows mostly has children that do, so only leaves
 * and every other level of forks are tested thoroughly. */
typedef struct {
    const pack_node_t *node;
    uint16_t sides;
    bool is_skipped;
    uint8_t visitors; /* the first of those that wait for it */
} errand_t;

static NEVER_INLINE int receive(const walker_t *walker, const face_pass_t *pass,
                                const visits_t *visits, uint8_t first)
{
    int faces = 0;
    for (uint8_t number = first; number; number = visits->visitors[number].next) {
        uint32_t sides = OUT_ALL;
        int32_t nearest;
        if (may_be_seen(walker, &visits->visitors[number].box, &sides, true, &nearest))
            faces += visits->visit(visits->context, pass, number);
    }
    return faces;
}

BUSY int walk_level(const face_pass_t *pass, const pack_node_t *root, const visits_t *visits)
{
    walker_t walker;
    set_up(&walker, pass->frame);
    errand_t errands[PACK_MAX_DEPTH + 1], *last = errands;
    const pack_node_t *node = root;
    uint32_t sides = OUT_ALL;
    uint8_t visitors = visits ? visits->first : 0;
    const int32_t farthest = pass->ends_at_fog ? pass->fog_end : INT32_MAX;
    int faces = 0;
    for (bool is_skipped = false;;) {
        int32_t nearest = 0;
        const bool shows =
            may_be_seen(&walker, node, &sides, !node->behind || !is_skipped, &nearest) &&
            nearest < farthest;
        if (shows && node->behind) {
            bool is_behind = view_height_over(&pass->frame->view, fork_plane(node)) < 0;
            is_skipped = !is_skipped;
            *last++ = (errand_t){
                is_behind ? fork_front(node) : fork_behind(node), (uint16_t)sides, is_skipped,
                visitors ? visits_put_off(visits, &visitors, fork_plane(node), is_behind) : 0};
            node = is_behind ? fork_behind(node) : fork_front(node);
            continue;
        }
        if (visitors)
            faces += receive(&walker, pass, visits, visitors);
        if (shows)
            for (const bundle_t *bundle = leaf_bundle(node); bundle; bundle = bundle_next(bundle))
                faces += faces_draw(pass, bundle, nearest);
        if (last == errands)
            return faces;
        last--;
        node = last->node;
        sides = last->sides;
        is_skipped = last->is_skipped;
        visitors = last->visitors;
    }
}
