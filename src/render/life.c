#include "render/life.h"

#include "render/colour.h"

#define BANNER_POINTS 7
#define WAVE_LAG ANGLE_DEG(70) /* from one point to the next */
#define WING_TIP 0x30343c

/* It tapers from the pole, and the wave grows toward its tip. */
void banner_draw(model_t *model, const prop_t *prop)
{
    const vec3_t along = vec3_from_yaw(prop->spin), aside = vec3(-along.y, along.x, 0);
    const fix16_t link = BANNER_LENGTH / (BANNER_POINTS - 1);
    vec3_t points[BANNER_POINTS], across[BANNER_POINTS];
    uint32_t colours[BANNER_POINTS][2];
    for (int i = 0; i < BANNER_POINTS; i++) {
        const angle_t phase = prop->beat - (angle_t)i * WAVE_LAG;
        const fix16_t swell = angle_sin(phase), slope = angle_cos(phase);
        points[i] = vec3_along(vec3_along(prop->position, along, i * link - BANNER_LENGTH / 2),
                               aside, swell * i * 3 / 2);
        points[i].z += slope * i * 2 / 3 - i * i * (FIX_ONE / 6);
        across[i] = vec3_along(vec3(0, 0, F16(15) - i * F16(2.3)), aside, slope * i / 3);
        const uint32_t cloth = i == 0 ? colour_blend(prop->colour, 0xfff0c0, 200) : prop->colour;
        colours[i][0] = colour_blend(cloth, 0, (uint32_t)(FIX_ONE - slope) >> 11);
        colours[i][1] = colour_blend(cloth, 0, (uint32_t)(FIX_ONE + slope) >> 11);
    }
    model_draw_ribbon(model, points, across, BANNER_POINTS, (const uint32_t(*)[2])colours);
}

/* One strip from wing tip to wing tip. The tips lag behind the elbows. */
void bird_draw(model_t *model, const prop_t *prop)
{
    static const int8_t OUT[] = {-20, -9, 0, 9, 20}, BACK[] = {6, -1, 1, -1, 6},
                        CHORD[] = {1, 4, 6, 4, 1};
    const vec3_t ahead = vec3_from_yaw(prop->spin), left = vec3(-ahead.y, ahead.x, 0);
    const fix16_t elbow = angle_sin(prop->beat) * 4 + F16(2),
                  tip = angle_sin(prop->beat - ANGLE_DEG(45)) * 10 + F16(1);
    const fix16_t heights[] = {tip, elbow, 0, elbow, tip};
    const uint32_t dark = colour_blend(prop->colour, WING_TIP, 150);
    const uint32_t colours[][2] = {
        {dark, dark}, {prop->colour, prop->colour}, {prop->colour, prop->colour}, {dark, dark}};
    vec3_t points[COUNT_OF(OUT)], across[COUNT_OF(OUT)];
    for (size_t i = 0; i < COUNT_OF(OUT); i++) {
        points[i] = vec3_along(vec3_along(prop->position, left, OUT[i] * FIX_ONE), ahead,
                               -BACK[i] * FIX_ONE);
        points[i].z += heights[i] - OUT[i] * (FIX_ONE / 4);
        across[i] = vec3_raised(vec3_scale(ahead, CHORD[i] * FIX_ONE), CHORD[i] * (FIX_ONE / 3));
    }
    model_draw_ribbon(model, points, across, COUNT_OF(OUT), colours);
}
