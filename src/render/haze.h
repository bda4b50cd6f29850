/* Fog, and the player's brightness setting: what lies between a lit surface and the picture. */
#ifndef RENDER_HAZE_H
#define RENDER_HAZE_H

#include "level/entity.h"
#include "math/reciprocal.h"

#define FOG_BITS 8
#define FOG_FULL (1 << FOG_BITS)

typedef struct {
    vec3_t eye;
    uint32_t colour;    /* 0xRRGGBB */
    int32_t steps[3];   /* the same in the steps of a pixel */
    int32_t start, end; /* whole units */
    int32_t density;    /* of FOG_FULL, gained in a unit; 16.16 */
    uint32_t lift;      /* of shade toward full light, out of 256 */
    uint32_t hash;      /* of all but the eye */
} haze_t;

void haze_set(haze_t *haze, const ambience_t *ambience, fix16_t brightness, vec3_t eye);

/* A position relative to the eye, in whole units. */
static inline vec3_t haze_offset(const haze_t *haze, vec3_t point)
{
    return vec3((point.x >> FIX_BITS) - (haze->eye.x >> FIX_BITS),
                (point.y >> FIX_BITS) - (haze->eye.y >> FIX_BITS),
                (point.z >> FIX_BITS) - (haze->eye.z >> FIX_BITS));
}

static inline int32_t haze_distance(vec3_t offset)
{
    return root_rough((uint32_t)offset.x * (uint32_t)offset.x +
                      (uint32_t)offset.y * (uint32_t)offset.y +
                      (uint32_t)offset.z * (uint32_t)offset.z);
}

/* Not clamped to 0 to FOG_FULL, so that it can be interpolated first. Within ±2^15. */
static inline int32_t haze_fog(const haze_t *haze, int32_t distance)
{
    int32_t fog = (int32_t)((int64_t)(distance - haze->start) * haze->density >> FIX_BITS);
    return int_clamp(fog, INT16_MIN, INT16_MAX);
}

#endif
