#include "render/thrift.h"

/* A picture paints this many texels, and one more for so many of its pixels. */
#define BASE_ALLOWANCE 12000
#define PIXELS_A_PAINTED_TEXEL 6

/* Its load is counted in patches. These take as long as one on the slowest device. */
#define FACES_A_PATCH 3
#define SPANS_A_PATCH 6
#define DEPTHS_A_PATCH 72
#define TINT_LOAD 150
#define CLAIM_LOAD 3 /* a patch of a mover, with the contests that follow it */

/* A larger picture has more spans, but is drawn by a faster device. */
#define SMALL_PICTURE (320 * 240)

/* Past EASY_LOAD it paints less, down to a small share at FULL_LOAD. */
#define EASY_LOAD 800
#define FULL_LOAD 1900
#define LEAST_SHARE 9

/* Detail goes later, in three stages. A fast turn is when there is most to paint and least can be
 * seen, so in one the load counts for up to a quarter more. */
static const int stage_loads[] = {1200, 1850, 2400, 3400};

/* A fast turn may bring anything into view, so the last picture says little about the next. */
#define FEARED_LOAD FULL_LOAD

#define MOST_LOAD 10000
#define FAST_TURN TURN_DEG(8) /* in a picture */
#define EASING 12             /* of coarseness, in a picture */
#define MOST_COARSENESS (3 * THRIFT_STAGE)

/* Less detail is less load, which would ask for more detail. With this slack, none flickers. */
#define SLACK 32

/* From 0 to THRIFT_STAGE. */
static int strain(int load, int easy, int full)
{
    return (int_clamp(load, easy, full) - easy) * THRIFT_STAGE / (full - easy);
}

static int load_of(const render_cost_t *cost, int pixels)
{
    const int64_t by_size = cost->spans / SPANS_A_PATCH + cost->depths / DEPTHS_A_PATCH;
    return int_min(cost->patches + cost->faces / FACES_A_PATCH + cost->claims * CLAIM_LOAD +
                       (int)(by_size * SMALL_PICTURE / int_max(pixels, SMALL_PICTURE)),
                   MOST_LOAD);
}

void thrift_plan(thrift_t *thrift, const render_cost_t *last, const scene_t *scene, int pixels)
{
    const uint32_t turn = fix_abs((turn_t)(scene->viewpoint.yaw - thrift->yaw));
    const int haste = strain((int)(turn >> FIX_BITS), 0, FAST_TURN >> FIX_BITS);
    const int load = int_max(load_of(last, pixels), FEARED_LOAD * haste / THRIFT_STAGE) +
                     (scene->tint > 0 ? TINT_LOAD : 0);
    const int32_t usual = BASE_ALLOWANCE + pixels / PIXELS_A_PAINTED_TEXEL;
    thrift->allowance =
        usual - (usual - usual / LEAST_SHARE) * strain(load, EASY_LOAD, FULL_LOAD) / THRIFT_STAGE;

    int wanted = 0;
    for (size_t i = 1; i < COUNT_OF(stage_loads); i++)
        wanted +=
            strain(load + load * haste / (4 * THRIFT_STAGE), stage_loads[i - 1], stage_loads[i]);
    const int eased = int_max(thrift->coarseness - EASING, wanted + int_min(wanted, SLACK));
    thrift->coarseness = int_clamp(thrift->coarseness, wanted, int_min(eased, MOST_COARSENESS));
    thrift->yaw = scene->viewpoint.yaw;
}
