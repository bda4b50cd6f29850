#include "render/thrift.h"

/* A picture paints this many texels, and one more for so many of its pixels. */
#define BASE_ALLOWANCE 12000
#define PIXELS_A_PAINTED_TEXEL 6

/* Its load is counted in faces, and half as many again under the tint. Past EASY_LOAD it paints
 * less, down to a small share at FULL_LOAD.
 */
#define EASY_LOAD 300
#define FULL_LOAD 1800
#define LEAST_SHARE 6

/* Detail goes later, in three stages. A fast turn is when there is most to paint and least can be
 * seen, so in one the load counts for up to half as much again. */
static const int stage_loads[] = {600, 2100, 2600, 7000};

#define MOST_FACES 10000
#define FAST_TURN TURN_DEG(8) /* in a picture */
#define EASING 12             /* of coarseness, in a picture */

/* From 0 to THRIFT_STAGE. */
static int strain(int load, int easy, int full)
{
    return (int_clamp(load, easy, full) - easy) * THRIFT_STAGE / (full - easy);
}

void thrift_plan(thrift_t *thrift, const render_cost_t *last, const scene_t *scene, int pixels)
{
    const int faces = int_min(last->faces, MOST_FACES);
    const int load = scene->tint > 0 ? faces + faces / 2 : faces;
    const int32_t usual = BASE_ALLOWANCE + pixels / PIXELS_A_PAINTED_TEXEL;
    thrift->allowance =
        usual - (usual - usual / LEAST_SHARE) * strain(load, EASY_LOAD, FULL_LOAD) / THRIFT_STAGE;

    const uint32_t turn = fix_abs((turn_t)(scene->viewpoint.yaw - thrift->yaw));
    const int haste = strain((int)(turn >> FIX_BITS), 0, FAST_TURN >> FIX_BITS);
    int wanted = 0;
    for (size_t i = 1; i < COUNT_OF(stage_loads); i++)
        wanted +=
            strain(load + load * haste / (2 * THRIFT_STAGE), stage_loads[i - 1], stage_loads[i]);
    thrift->coarseness = int_max(wanted, thrift->coarseness - EASING);
    thrift->yaw = scene->viewpoint.yaw;
}
