#include "render/shadow.h"

#include "render/colour.h"
#include "render/fill.h"

#include <string.h>

#define DRAPE (19 * FIX_ONE) /* floors this far above or below the centre take the shadow too */
#define UNIT_BITS 10         /* the radius, in the shadow's own coordinates */
#define FAR_OUTSIDE (6 << UNIT_BITS)
#define EDGE_BITS 2 /* the soft rim is a quarter of the area */
#define SPANS_AT_ONCE 32
#define SHADOW_COLOUR 0x10142c

/* Where the ray through a pixel meets a floor, from the shadow's centre. */
static void find_place(const drape_t *drape, const ramp_t *nearness, int32_t height, int x, int y,
                       int32_t place[2])
{
    const vec3_t *rays = drape->view->rays;
    uint32_t divisor = (uint32_t)int_max((int32_t)ramp_at(nearness, (uint32_t)x, (uint32_t)y), 1);
    int32_t distance = reciprocal_mul(height, reciprocal(divisor), RAY_BITS - VIEW_BITS + 8);
    for (int i = 0; i < 2; i++) {
        int32_t ray = rays[0].axis[i] + x * rays[1].axis[i] + y * rays[2].axis[i];
        int64_t offset = drape->eye[i] + ((int64_t)ray * distance >> RAY_BITS);
        int64_t scaled = offset * drape->per_radius >> (8 + FIX_BITS - UNIT_BITS);
        place[i] = (int32_t)(scaled > FAR_OUTSIDE    ? FAR_OUTSIDE
                             : scaled < -FAR_OUTSIDE ? -FAR_OUTSIDE
                                                     : scaled);
    }
}

static void darken(pixel_t *pixels, int count, const int32_t from[2], const int32_t to[2],
                   int32_t darkness)
{
    const spread_t colour = spread_from_pixel(pixel_from_colour(SHADOW_COLOUR));
    reciprocal_t per_pixel = reciprocal_rough((uint32_t)int_max(count - 1, 1));
    int32_t u = from[0], u_step = reciprocal_mul(to[0] - u, per_pixel, 0);
    int32_t v = from[1], v_step = reciprocal_mul(to[1] - v, per_pixel, 0);
    /* How far inside the rim a pixel is, squared, changes by second differences along the span. */
    int32_t inside = (1 << 2 * UNIT_BITS) - u * u - v * v;
    int32_t bend = 2 * (u_step * u_step + v_step * v_step);
    int32_t change = -2 * (u * u_step + v * v_step) - bend / 2;
    const spread_t added = colour * (uint32_t)darkness;
    for (const pixel_t *end = pixels + count; pixels < end; pixels++) {
        if (inside >= 1 << (2 * UNIT_BITS - EDGE_BITS)) {
            *pixels = pixel_from_scaled(
                spread_from_pixel(*pixels) * (uint32_t)(SPREAD_ONE - darkness) + added);
        } else if (inside > 0) {
            *pixels = pixel_blend(*pixels, pixel_from_colour(SHADOW_COLOUR),
                                  (uint32_t)(inside * darkness >> (2 * UNIT_BITS - EDGE_BITS)));
        }
        inside += change;
        change -= bend;
    }
}

/* The pixels are filled again on the canvas, where they can be read. */
static void drape_over(const drape_t *drape, const patch_t *part, const normal_t *normal)
{
    int32_t height = face_height(part->face, &drape->view->eye);
    ramp_t nearness = nearness_ramp(drape->view, normal);
    fill_patch(part, drape->canvas_rows, false);
    for (const span_t *span = part->spans; span < part->spans_end; span++) {
        int32_t from[2], to[2];
        find_place(drape, &nearness, height, span->x, span->y, from);
        find_place(drape, &nearness, height, span->x + span->count - 1, span->y, to);
        pixel_t *pixels = drape->canvas_rows[span->y] + span->x;
        darken(pixels, span->count, from, to, drape->darkness);
        if (drape->rows[span->y] != drape->canvas_rows[span->y])
            memcpy(drape->rows[span->y] + span->x, pixels, span->count * sizeof *pixels);
    }
}

static void drape_within(const drape_t *drape, const patch_t *patch, const normal_t *normal,
                         pixel_rect_t rect)
{
    span_t spans[SPANS_AT_ONCE];
    patch_t part = *patch;
    part.spans = part.spans_end = spans;
    for (const span_t *span = span_first_from(patch->spans, patch->spans_end, rect.top);
         span < patch->spans_end && span->y < rect.bottom; span++) {
        int left = int_max(span->x, rect.left), right = int_min(span->x + span->count, rect.right);
        if (left < right)
            *part.spans_end++ = (span_t){(uint16_t)left, span->y, (uint16_t)(right - left)};
        if (part.spans_end == spans + SPANS_AT_ONCE) {
            drape_over(drape, &part, normal);
            part.spans_end = spans;
        }
    }
    if (part.spans_end > spans)
        drape_over(drape, &part, normal);
}

/* The pixels that the shadow can touch on one plane, which lies `drop` below its centre. */
static pixel_rect_t bounds_on(const shadow_t *shadow, const view_t *view, const normal_t *normal,
                              fix16_t drop)
{
    corner_t corners[4];
    bool is_whole = true;
    reciprocal_t per_up = reciprocal_rough((uint32_t)normal->z);
    for (int i = 0; i < 4; i++) {
        vec3_t offset = vec3(i % 2 ? shadow->radius : -shadow->radius,
                             i / 2 ? shadow->radius : -shadow->radius, 0);
        offset.z = -reciprocal_mul(normal_dot(normal, offset) + drop, per_up, FINE_BITS);
        vec3_t point = vec3_add(shadow->centre, offset);
        is_whole &= view_place(view, &point, &corners[i]);
    }
    if (!is_whole)
        return (pixel_rect_t){0, 0, view->width, view->height};
    extremes_t extremes = extremes_of(&corners[0]);
    for (int i = 1; i < 4; i++)
        extremes_add(&extremes, &corners[i]);
    return extremes_rect(&extremes);
}

void shadow_place(drape_t *drape, const shadow_t *shadow, const view_t *view)
{
    drape->shadow = *shadow;
    drape->view = view;
    drape->rect = (pixel_rect_t){0};
    if (shadow->radius < FIX_ONE)
        return;
    const vec3_t seen = view_point(view, &shadow->centre);
    const box_t reach = view_grow_box(view, (box_t){seen, seen}, DRAPE + shadow->radius);
    drape->rect = view_box_rect(view, &reach);
    for (int i = 0; i < 2; i++)
        drape->eye[i] = (view->eye.axis[i] >> 8) - (shadow->centre.axis[i] >> 8);
    drape->per_radius = reciprocal_mul(FIX_ONE, reciprocal((uint32_t)shadow->radius), FIX_BITS);
    drape->darkness = shadow->darkness >> (FIX_BITS - SPREAD_BITS);
}

void shadow_draw(const drape_t *drape, const patch_t *patch)
{
    const int to_fix = 1 << (FIX_BITS - VIEW_BITS);
    const int32_t drop = face_height(patch->face, &drape->shadow.centre);
    if (drop > DRAPE / to_fix || drop < -DRAPE / to_fix)
        return;
    const normal_t normal = face_normal(patch->face);
    const pixel_rect_t rect =
        rect_overlap(drape->rect, bounds_on(&drape->shadow, drape->view, &normal, drop * to_fix));
    if (patch_may_touch(patch, rect))
        drape_within(drape, patch, &normal, rect);
}
