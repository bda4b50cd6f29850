#include "camera/projection.h"

#define NARROWEST ANGLE_DEG(30)
#define WIDEST ANGLE_DEG(130)
#define MAX_HEIGHT_IN_FOCAL_LENGTHS 8 /* a very tall picture gets a narrower view */

fix16_t viewpoint_focal_length(const viewpoint_t *viewpoint, int width, int height)
{
    angle_t half = (angle_t)int_clamp((int32_t)(viewpoint->fov / 2), NARROWEST / 2, WIDEST / 2);
    fix16_t focal_length = fix_div(angle_cos_fine(half), angle_sin_fine(half)) * (width / 2);
    return int_max(focal_length, height * FIX_ONE / MAX_HEIGHT_IN_FOCAL_LENGTHS);
}

/* Quartered, so that it cannot overflow. */
static vec3_t direction_to(vec3_t point, vec3_t eye)
{
    return vec3_sub(vec3_scale(point, FIX_ONE / 4), vec3_scale(eye, FIX_ONE / 4));
}

bool viewpoint_project(const viewpoint_t *viewpoint, int width, int height, vec3_t point, int *x,
                       int *y)
{
    vec3_t direction = direction_to(point, viewpoint->eye);
    vec3_t forward = vec3_from_angles(viewpoint->yaw, viewpoint->pitch);
    vec3_t right = vec3_from_yaw(viewpoint->yaw - ANGLE_QUARTER);
    fix16_t depth = vec3_dot(direction, forward);
    if (depth <= 0)
        return false;
    wide_t focal_length = viewpoint_focal_length(viewpoint, width, height);
    fix16_t across = fix_div(vec3_dot(direction, right), depth);
    fix16_t down = fix_div(vec3_dot(direction, vec3_cross(forward, right)), depth);
    *x = width / 2 + (int)(focal_length * across >> 32);
    *y = height / 2 + (int)(focal_length * down >> 32);
    return true;
}
