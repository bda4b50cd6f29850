#include "anim/scarf.h"

#define RESTING_LINK F16(3.6)
#define STREAMING_LINK F16(6.2)
#define FULL_SPEED F16(320)
#define FLOW_SPEED F16(560) /* at which it streams half as long again */
#define SHORT_TAIL F16(0.68)
#define SAG F16(0.85) /* units a tick */
#define BREEZE F16(0.3)
#define HALF_WIDTH F16(1.9)
#define BACK_DEPTH F16(5.6) /* from the spine, which the cloth keeps clear of */

static vec3_t anchor(const skeleton_t *skeleton, int tail)
{
    vec3_t knot = vec3(F16(-3.4), side_sign(tail) * F16(1.4), F16(0.4));
    return placing_to_world(&skeleton->placing,
                            vec3_add(skeleton->neck, basis_outward(&skeleton->chest, knot)));
}

void scarf_reset(scarf_t *scarf, const skeleton_t *skeleton)
{
    for (int tail = 0; tail < SCARF_TAILS; tail++)
        for (int i = 0; i < SCARF_POINTS; i++)
            scarf->points[tail][i] = vec3_raised(anchor(skeleton, tail), -i * RESTING_LINK);
    scarf->flutter = 0;
    scarf_tick(scarf, skeleton, 0, FIX_ONE);
}

/* Pushes a point that is inside the trunk out through its back. */
static vec3_t clear_of_back(vec3_t point, vec3_t neck, const basis_t *chest, fix16_t scale)
{
    const fix16_t trunk_length = F16(24), trunk_half_width = F16(8);
    vec3_t local = basis_inward(chest, vec3_sub(point, neck));
    fix16_t depth = fix_mul(BACK_DEPTH, scale);
    bool inside = fix_abs(local.x) < (uint32_t)depth &&
                  fix_abs(local.y) < (uint32_t)trunk_half_width && local.z < 0 &&
                  local.z > -trunk_length;
    return inside ? vec3_along(point, chest->forward, -depth - local.x) : point;
}

/* The cloth has no momentum: the air holds each point still, and the one before drags it along. */
void scarf_tick(scarf_t *scarf, const skeleton_t *skeleton, fix16_t speed, fix16_t time_scale)
{
    const placing_t *placing = &skeleton->placing;
    const basis_t chest = {basis_outward(&placing->axes, skeleton->chest.forward),
                           basis_outward(&placing->axes, skeleton->chest.left),
                           basis_outward(&placing->axes, skeleton->chest.up)};
    vec3_t neck = placing_to_world(placing, skeleton->neck);
    fix16_t wind = fix_share(speed, 0, FULL_SPEED);
    fix16_t link = fix_mul(fix_lerp(RESTING_LINK, STREAMING_LINK, wind), placing->scale);
    link += fix_mul(link, fix_share(speed, FULL_SPEED, FLOW_SPEED)) / 2;
    fix16_t gust = fix_mul(fix_lerp(BREEZE / 2, F16(2.1), wind), time_scale);
    fix16_t sag = fix_mul(fix_lerp(SAG, SAG / 4, wind), time_scale);
    scarf->flutter += (angle_t)fix_mul(fix_lerp(TURN_DEG(5), TURN_DEG(24), wind), time_scale);

    for (int tail = 0; tail < SCARF_TAILS; tail++, link = fix_mul(link, SHORT_TAIL)) {
        vec3_t *points = scarf->points[tail];
        points[0] = anchor(skeleton, tail);
        scarf->across[tail][0] =
            vec3_scale(chest.left, fix_mul(HALF_WIDTH, placing->scale) * 3 / 4);
        fix16_t aside =
            fix_mul(side_sign(tail) * wind, time_scale) + fix_mul(BREEZE, time_scale) / 2;
        for (int i = 1; i < SCARF_POINTS; i++) {
            fix16_t ripple = angle_sin(scarf->flutter - (angle_t)i * ANGLE_DEG(70) +
                                       (angle_t)tail * ANGLE_DEG(130));
            vec3_t point = vec3_along(points[i], chest.left, aside + fix_mul(ripple, gust) / 2);
            point = vec3_raised(point, fix_mul(ripple, gust) - sag);
            point = clear_of_back(point, neck, &chest, placing->scale);
            vec3_t along = vec3_direction_rough(vec3_sub(point, points[i - 1]), NULL);
            points[i] = vec3_along(points[i - 1], along, link);
            /* It twists as it streams, so that it shows from any side. */
            fix16_t twist = fix_mul(wind, side_sign(tail) * F16(0.7) + ripple / 2);
            vec3_t across = vec3_along(chest.left, vec3_cross(along, chest.left), twist);
            fix16_t width = fix_mul(HALF_WIDTH, placing->scale);
            scarf->across[tail][i] = vec3_scale(across, i == SCARF_POINTS - 1 ? width / 3 : width);
        }
    }
}
