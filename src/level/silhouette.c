#include "level/silhouette.h"

#define DIAGONAL F16(0.70710678)
#define NEGLIGIBLE (FIX_ONE / 4096)
#define ROOM (FIX_ONE / 1024) /* so that an upright face is met before its twin here */

/* These round off the silhouette's corners. Each stands for its opposite too. */
static const vec3_t COMPASS[] = {
    {{FIX_ONE, 0, 0}}, {{0, FIX_ONE, 0}}, {{DIAGONAL, DIAGONAL, 0}}, {{DIAGONAL, -DIAGONAL, 0}}};

silhouette_t silhouette_of(const level_t *level, const placed_t *placed, const brush_t *brush)
{
    const mover_t *mover = level_mover(level, placed->mover);
    uint32_t number = (uint32_t)(brush - level->brushes.items) - mover->first_brush;
    const brush_outline_t *outline = &level->outlines.items[mover->first_outline + number];
    const vec3_t *corners = &level->outline_points.items[outline->first_point];
    return (silhouette_t){&placed->placement, corners, corners + outline->corner_count,
                          outline->corner_count, .edge_count = outline->edge_count};
}

/* An edge that runs along X or Y, seen from above, has its plane in the compass. */
static bool next_direction(silhouette_t *silhouette, vec3_t *outward)
{
    if (silhouette->next < COUNT_OF(COMPASS)) {
        *outward = COMPASS[silhouette->next++];
        return true;
    }
    while (silhouette->next - COUNT_OF(COMPASS) < silhouette->edge_count) {
        vec3_t edge = placement_direction(
            silhouette->placement, silhouette->edges[silhouette->next++ - COUNT_OF(COMPASS)]);
        if (fix_abs(edge.x) > NEGLIGIBLE && fix_abs(edge.y) > NEGLIGIBLE) {
            *outward = vec3_normalize(vec3(edge.y, -edge.x, 0));
            return true;
        }
    }
    return false;
}

bool silhouette_next(silhouette_t *silhouette, plane_t *plane)
{
    vec3_t outward;
    silhouette->has_opposite = !silhouette->has_opposite;
    if (!silhouette->has_opposite) {
        *plane = silhouette->opposite;
        return true;
    }
    if (!next_direction(silhouette, &outward))
        return false;

    const int32_t to_fine = FINE_ONE / FIX_ONE;
    const normal_t normal = {outward.x * to_fine, outward.y * to_fine, 0};
    const vec3_t turned =
        placement_direction_at_rest(silhouette->placement, vec3(normal.x, normal.y, 0));
    const normal_t at_rest = {turned.x, turned.y, turned.z};
    fix16_t least = INT32_MAX, most = INT32_MIN;
    for (uint32_t i = 0; i < silhouette->corner_count; i++) {
        fix16_t along = normal_dot(&at_rest, silhouette->corners[i]);
        least = int_min(least, along);
        most = int_max(most, along);
    }
    *plane = (plane_t){normal, most + ROOM};
    silhouette->opposite = (plane_t){{-normal.x, -normal.y, 0}, ROOM - least};
    return true;
}
