#include "anim/scarf.h"

#define RESTING_LINK F16(3.5)
#define STREAMING_LINK F16(5.8)
#define FULL_SPEED F16(320)
#define FLOW_SPEED F16(560) /* at which it streams half as long again */
#define SAG F16(0.85)       /* units a tick */
#define BREEZE F16(0.32)
#define CROSSWIND F16(1.9)     /* at speed, so that the camera behind sees its length */
#define BACK_DEPTH F16(6)      /* from the spine, which the cloth keeps clear of */
#define WAVE_LAG ANGLE_DEG(62) /* from one point to the next */

/* Half the width at each point, in eighths: gathered at the knot, and cut to a point. */
static const uint8_t WIDTHS[SCARF_TAILS][SCARF_POINTS] = {{10, 16, 19, 21, 21, 20, 18, 2},
                                                          {9, 15, 15, 2}};

static vec3_t anchor(const skeleton_t *skeleton, int tail)
{
    vec3_t knot = vec3(F16(-3.6), side_sign(tail) * F16(1.6), F16(0.2));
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
    fix16_t sag = fix_mul(fix_lerp(SAG, SAG / 5, wind), time_scale);
    fix16_t aside = fix_mul(fix_lerp(BREEZE, CROSSWIND, wind), time_scale);
    fix16_t swell = fix_mul(fix_lerp(F16(0.22), F16(0.72), wind), placing->scale);
    scarf->flutter += (angle_t)fix_mul(fix_lerp(TURN_DEG(4), TURN_DEG(21), wind), time_scale);

    for (int tail = 0; tail < SCARF_TAILS; tail++) {
        vec3_t *points = scarf->points[tail];
        scarf->shown[tail][0] = points[0] = anchor(skeleton, tail);
        scarf->across[tail][0] = vec3_scale(chest.left, WIDTHS[tail][0] * placing->scale / 8);
        angle_t phase = scarf->flutter + (angle_t)tail * ANGLE_DEG(130);
        for (int i = 1; i < scarf_points(tail); i++, phase -= WAVE_LAG) {
            vec3_t point =
                vec3_raised(vec3_along(points[i], chest.left, side_sign(tail) * aside), -sag);
            point = clear_of_back(point, neck, &chest, placing->scale);
            vec3_t along = vec3_direction_rough(vec3_sub(point, points[i - 1]), NULL);
            points[i] = vec3_along(points[i - 1], along, link);

            /* A wave grows on its way down the cloth, and turns it over as it passes. */
            const fix16_t sine = angle_sin(phase), cosine = angle_cos(phase);
            const vec3_t face = vec3_cross(along, chest.left);
            const vec3_t wave =
                vec3_along(vec3_scale(face, fix_mul(sine, wind)), chest.left, cosine * 2 / 3);
            scarf->shown[tail][i] = vec3_along(points[i], wave, swell * i);
            fix16_t twist = fix_mul(wind + F16(0.2), side_sign(tail) * F16(0.4) + cosine * 2 / 3);
            vec3_t across = vec3_along(
                vec3_scale(chest.left, FIX_ONE - (fix16_t)fix_abs(twist) / 2), face, twist);
            scarf->across[tail][i] = vec3_scale(across, WIDTHS[tail][i] * placing->scale / 8);
        }
    }
}
