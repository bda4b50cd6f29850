#include "render/view.h"

#include "camera/projection.h"

static normal_t scaled(normal_t axis, fine_t factor)
{
    return (normal_t){fine_mul(axis.x, factor), fine_mul(axis.y, factor), fine_mul(axis.z, factor)};
}

static fine_t fine_ratio(int32_t part, int32_t whole)
{
    return (fine_t)(((int64_t)part << FINE_BITS) / whole);
}

static void set_rays(view_t *view, const normal_t unit[3], fix16_t focal_length)
{
    fine_t pixel = fine_ratio(FIX_ONE >> (FINE_BITS - RAY_BITS), focal_length);
    normal_t across = scaled(unit[0], pixel), down = scaled(unit[1], pixel);
    normal_t ahead = scaled(unit[2], 1 << RAY_BITS);
    view->rays[1] = vec3(across.x, across.y, across.z);
    view->rays[2] = vec3(down.x, down.y, down.z);
    view->rays[0] = vec3_along(vec3(ahead.x, ahead.y, ahead.z), view->rays[1], -view->centre_x);
    view->rays[0] = vec3_along(view->rays[0], view->rays[2], -view->centre_y);
}

void view_set(view_t *view, const viewpoint_t *viewpoint, int width, int height)
{
    fine_t sin_yaw = angle_sin_fine(viewpoint->yaw), cos_yaw = angle_cos_fine(viewpoint->yaw);
    fine_t rise = angle_sin_fine((angle_t)viewpoint->pitch);
    fine_t level = angle_cos_fine((angle_t)viewpoint->pitch);
    const normal_t unit[3] = {
        {sin_yaw, -cos_yaw, 0},
        {fine_mul(cos_yaw, rise), fine_mul(sin_yaw, rise), -level},
        {fine_mul(cos_yaw, level), fine_mul(sin_yaw, level), rise},
    };
    *view = (view_t){
        .half_width = width << 19,
        .half_height = height << 19,
        .centre_x = (width - 1) * FIX_HALF,
        .centre_y = (height - 1) * FIX_HALF,
        .width = width,
        .height = height,
        .eye = viewpoint->eye,
        .right = normal_to_vec3(&unit[0]),
        .up = vec3_negate(normal_to_vec3(&unit[1])),
        .forward = normal_to_vec3(&unit[2]),
    };

    /* No axis is scaled up, so that no point of a level can overflow. */
    fix16_t focal_length = viewpoint_focal_length(viewpoint, width, height);
    const fix16_t reach[3] = {width * FIX_HALF, height * FIX_HALF, focal_length};
    view->pixel_scale = int_min(int_min(reach[0], reach[1]), reach[2]);
    for (int i = 0; i < 3; i++) {
        view->axes[i] = scaled(unit[i], fine_ratio(view->pixel_scale, reach[i]));
        view->offsets[i] = -dot_high(&view->axes[i], &view->eye);
    }
    for (int i = 0; i < 2; i++)
        view->scales[i] = fix_div(view->pixel_scale, reach[i]);
    view->z_scale = fix_div(view->pixel_scale, focal_length);
    view->log_z_scale = log2_rough((uint32_t)view->z_scale) - (FIX_BITS << LOG_BITS);
    view->log_focal_length = log2_rough((uint32_t)focal_length) - (FIX_BITS << LOG_BITS);
    set_rays(view, unit, focal_length);
}

void view_into(view_t *view, const view_t *world, const placement_t *placement)
{
    *view = *world;
    view->eye = placement_point_at_rest(placement, world->eye);
    for (int i = 0; i < 3; i++) {
        const normal_t *axis = &world->axes[i];
        const vec3_t turned =
            placement_direction_at_rest(placement, vec3(axis->x, axis->y, axis->z));
        view->axes[i] = (normal_t){turned.x, turned.y, turned.z};
        view->offsets[i] = -dot_high(&view->axes[i], &view->eye);
        view->rays[i] = placement_direction_at_rest(placement, world->rays[i]);
    }
}

bool view_admit_slowly(const view_t *view, corner_t *corner)
{
    corner->outside = corner_outside(corner->x, corner->y, corner->z);
    if (!corner->outside)
        view_project(view, corner);
    return !corner->outside;
}

#if TUNED_FOR_ARM

_Static_assert(offsetof(view_t, offsets) == ARM_VIEW_OFFSETS &&
                   offsetof(view_t, half_width) == ARM_VIEW_HALVES &&
                   offsetof(corner_t, picture_x) == ARM_CORNER_PICTURE &&
                   sizeof(corner_t) == 1 << ARM_CORNER_SHIFT,
               "view_arm.S and outline_arm.S know these");

#else

BUSY uint32_t view_place_some(const view_t *view, const vec3_t *points, uint32_t wanted,
                              corner_t *corners)
{
    uint32_t outside = 0;
    do {
        int i = __builtin_clz(wanted);
        wanted ^= point_bit(i);
        if (!view_place(view, &points[i], &corners[i]))
            outside |= point_bit(i);
    } while (wanted);
    return outside;
}

#endif

box_t view_grow_box(const view_t *view, box_t box, fix16_t radius)
{
    radius >>= FIX_BITS - VIEW_BITS;
    const vec3_t margin = vec3(fix_mul(radius, view->scales[0]), fix_mul(radius, view->scales[1]),
                               fix_mul(radius, view->z_scale));
    return (box_t){vec3_sub(box.min, margin), vec3_add(box.max, margin)};
}

/* How many of `size` pixels lie wholly before `offset`, at any z of a box. */
static int pixels_before(int32_t offset, const box_t *box, int size)
{
    int32_t z = offset >= 0 ? box->max.z : box->min.z;
    if (offset <= -z)
        return 0;
    if (offset >= z)
        return size;
    int32_t across = reciprocal_mul(offset, reciprocal_rough((uint32_t)z), FIX_BITS);
    return int_max((across + FIX_ONE) * size >> (FIX_BITS + 1), 0);
}

pixel_rect_t view_box_rect(const view_t *view, const box_t *box)
{
    if (box->max.z <= 0)
        return (pixel_rect_t){0};
    return (pixel_rect_t){pixels_before(box->min.x, box, view->width),
                          pixels_before(box->min.y, box, view->height),
                          view->width - pixels_before(-box->max.x, box, view->width),
                          view->height - pixels_before(-box->max.y, box, view->height)};
}
