/* From the world to the picture.
 *
 * View space has x to the right, y down and z ahead, in 18.14, and its axes are scaled so that a
 * point is in the picture when |x| and |y| are at most z. There is no near plane: the four sides
 * meet at the eye. Picture coordinates are 16.16, with the pixels' centres on whole numbers. */
#ifndef RENDER_VIEW_H
#define RENDER_VIEW_H

#include "camera/viewpoint.h"
#include "level/placement.h"
#include "math/reciprocal.h"
#include "render/tuned.h"

#define VIEW_BITS 14
#define RAY_BITS 28
#define LOG_BITS 8

/* Stops a compiler from moving loads and stores past this point. On a CPU with few registers it
 * would load too early, and merge narrow stores at more cost than it saves. */
#define KEEP_IN_STEP() __asm__ volatile("" : : : "memory")

/* A corner's `outside` has a bit for each side of the view that it is beyond: from bit 0, left,
 * right, above and below. */
#define VIEW_SIDES 4
#define OUT_ALL ((1 << VIEW_SIDES) - 1)

typedef struct {
    normal_t axes[3];
    int32_t offsets[3];
    int32_t half_width, half_height; /* in 12.20 */
    fix16_t centre_x, centre_y;
    int width, height;
    vec3_t eye;
    vec3_t right, up, forward;

    fix16_t scales[2];   /* view x and y for one map unit */
    fix16_t z_scale;     /* view z for one map unit */
    fix16_t pixel_scale; /* a map unit at a view z of 1 covers this many pixels */
    int32_t log_z_scale; /* these two as log2_rough gives them, but of their real values */
    int32_t log_focal_length;

    /* The ray through a pixel is rays[0] + x rays[1] + y rays[2]. It goes one unit ahead. 4.28. */
    vec3_t rays[3];
} view_t;

/* A corner of a polygon on its way to the picture. */
typedef struct {
    union {
        struct {
            int32_t x, y, z;
            union {
                int32_t texel[2]; /* 16.16; only faces that may need splitting have it */
                int32_t depth;    /* only facets have it */
            };
        };
        int32_t values[5];
    };
    fix16_t picture_x, picture_y;
    uint32_t outside;
} corner_t;

/* Pixels from (left, top) up to but not including (right, bottom). */
typedef struct {
    int left, top, right, bottom;
} pixel_rect_t;

void view_set(view_t *view, const viewpoint_t *viewpoint, int width, int height);

/* The same picture, of a mover's space at rest. */
void view_into(view_t *view, const view_t *world, const placement_t *placement);

/* log2(value) in 24.8, for a value above 0. Exact at powers of two, and straight between them. */
static inline int32_t log2_rough(uint32_t value)
{
    int zeros = __builtin_clz(value);
    return ((30 - zeros) * (1 << LOG_BITS)) + (int32_t)(value << zeros >> (31 - LOG_BITS));
}

/* The top word of the product: a length in view units when `v` is a position. */
static inline int32_t dot_high(const normal_t *axis, const vec3_t *v)
{
    return (
        int32_t)(((int64_t)axis->x * v->x + (int64_t)axis->y * v->y + (int64_t)axis->z * v->z) >>
                 32);
}

static inline uint32_t corner_outside(int32_t x, int32_t y, int32_t z)
{
    return (uint32_t)(z + x) >> 31 | (uint32_t)(z - x) >> 31 << 1 | (uint32_t)(z + y) >> 31 << 2 |
           (uint32_t)(z - y) >> 31 << 3;
}

/* For a corner that is not outside. */
static inline void view_project(const view_t *view, corner_t *corner)
{
    uint32_t z = (uint32_t)corner->z | 1;
    int shift = __builtin_clz(z) - 1;
    int32_t inverse = reciprocal(z).mantissa;
    int32_t across = mul_high((int32_t)((uint32_t)corner->x << shift), inverse);
    int32_t down = mul_high((int32_t)((uint32_t)corner->y << shift), inverse);
    corner->picture_x = view->centre_x + mul_high(across, view->half_width);
    corner->picture_y = view->centre_y + mul_high(down, view->half_height);
}

/* view_admit, for a corner that is outside or at the very eye. */
bool view_admit_slowly(const view_t *view, corner_t *corner);

/* For a corner whose x, y and z are set. True, and projected, if it is in view. */
static inline bool view_admit(const view_t *view, corner_t *corner)
{
    const uint32_t z = (uint32_t)corner->z;
    if (corner->z <= 0 || (uint32_t)corner->x + z > 2 * z || (uint32_t)corner->y + z > 2 * z)
        return view_admit_slowly(view, corner);
    corner->outside = 0;
    view_project(view, corner);
    return true;
}

static inline vec3_t view_point(const view_t *view, const vec3_t *point)
{
    return vec3(dot_high(&view->axes[0], point) + view->offsets[0],
                dot_high(&view->axes[1], point) + view->offsets[1],
                dot_high(&view->axes[2], point) + view->offsets[2]);
}

/* view_admit, for a point of the world. */
static inline bool view_place(const view_t *view, const vec3_t *point, corner_t *corner)
{
    const vec3_t at = *point;
    corner->x = dot_high(&view->axes[0], &at) + view->offsets[0];
    KEEP_IN_STEP();
    corner->y = dot_high(&view->axes[1], &at) + view->offsets[1];
    KEEP_IN_STEP();
    corner->z = dot_high(&view->axes[2], &at) + view->offsets[2];
    return view_admit(view, corner);
}

/* The bit that stands for one of up to 32 points. */
static inline uint32_t point_bit(int index)
{
    return 0x80000000U >> index;
}

/* view_place, for each point whose bit is in `wanted`, which is not 0. Gives those outside. */
uint32_t view_place_some(const view_t *view, const vec3_t *points, uint32_t wanted,
                         corner_t *corners);

static inline void box_add(box_t *box, vec3_t point)
{
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        box->min.axis[i] = int_min(box->min.axis[i], point.axis[i]);
        box->max.axis[i] = int_max(box->max.axis[i], point.axis[i]);
    }
}

/* A box in view space, grown to hold all within `radius` map units of it. */
box_t view_grow_box(const view_t *view, box_t box, fix16_t radius);

/* The pixels that a box in view space can touch. */
pixel_rect_t view_box_rect(const view_t *view, const box_t *box);

/* How far the eye is in front of a plane, in 18.14 map units. */
static inline int32_t view_height_over(const view_t *view, const plane_t *plane)
{
    return dot_high(&plane->normal, &view->eye) - (plane->distance >> (FIX_BITS - VIEW_BITS));
}

static inline bool rect_is_empty(pixel_rect_t rect)
{
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

static inline pixel_rect_t rect_overlap(pixel_rect_t a, pixel_rect_t b)
{
    return (pixel_rect_t){int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
                          int_min(a.bottom, b.bottom)};
}

static inline pixel_rect_t rect_union(pixel_rect_t a, pixel_rect_t b)
{
    return (pixel_rect_t){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                          int_max(a.bottom, b.bottom)};
}

#endif
