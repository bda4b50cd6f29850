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
    view->z_scale = fix_div(view->pixel_scale, focal_length);
    view->log_z_scale = log2_rough((uint32_t)view->z_scale) - (FIX_BITS << LOG_BITS);
    view->log_focal_length = log2_rough((uint32_t)focal_length) - (FIX_BITS << LOG_BITS);
    set_rays(view, unit, focal_length);
}

void footprint_add_outside(footprint_t *footprint, const corner_t *corner, const view_t *view)
{
    /* An edge that passes beside the eye can go anywhere in the picture. */
    const int32_t z = int_max(corner->z, 1);
    for (int32_t sign = -1; sign <= (corner->z > 0 ? -1 : 1); sign += 2) {
        corner_t nearest = {.z = z};
        nearest.x = corner->z > 0 ? int_clamp(corner->x, -z, z) : sign;
        nearest.y = corner->z > 0 ? int_clamp(corner->y, -z, z) : sign;
        uint32_t all_outside = footprint->all_outside;
        footprint_add(footprint, &nearest, view);
        footprint->all_outside = all_outside;
    }
}

pixel_rect_t footprint_rect(const footprint_t *footprint, const view_t *view)
{
    if (footprint->all_outside)
        return (pixel_rect_t){0};
    return rect_overlap((pixel_rect_t){footprint->left >> FIX_BITS, footprint->top >> FIX_BITS,
                                       (footprint->right >> FIX_BITS) + 2,
                                       (footprint->bottom >> FIX_BITS) + 2},
                        (pixel_rect_t){0, 0, view->width, view->height});
}
