#include "level/stance.h"

vec3_t stance_direction(const stance_t *stance, vec3_t direction)
{
    vec3_t v = vec3(direction.x, stance->is_mirrored ? -direction.y : direction.y, direction.z);
    if (stance->quarters & 1)
        v = vec3(-v.y, v.x, v.z);
    return stance->quarters & 2 ? vec3(-v.x, -v.y, v.z) : v;
}

vec3_t stance_point(const stance_t *stance, vec3_t point)
{
    return vec3_add(stance_direction(stance, point), stance->shift);
}

normal_t stance_normal(const stance_t *stance, normal_t normal)
{
    vec3_t v = stance_direction(stance, vec3(normal.x, normal.y, normal.z));
    return (normal_t){v.x, v.y, v.z};
}

plane_t stance_plane(const stance_t *stance, plane_t plane)
{
    normal_t normal = stance_normal(stance, plane.normal);
    return (plane_t){normal, plane.distance + normal_dot(&normal, stance->shift)};
}

box_t stance_box(const stance_t *stance, box_t box)
{
    const vec3_t a = stance_point(stance, box.min), b = stance_point(stance, box.max);
    return (box_t){vec3(int_min(a.x, b.x), int_min(a.y, b.y), a.z),
                   vec3(int_max(a.x, b.x), int_max(a.y, b.y), b.z)};
}

angle_t stance_yaw(const stance_t *stance, angle_t yaw)
{
    return (stance->is_mirrored ? -yaw : yaw) + stance->quarters * ANGLE_QUARTER;
}

stance_t stance_onward(const stance_t *stance, vec3_t point, int quarters)
{
    const int turned = stance->quarters + (stance->is_mirrored ? -quarters : quarters);
    return (stance_t){stance->is_mirrored, (uint8_t)(turned & 3), stance_point(stance, point)};
}
