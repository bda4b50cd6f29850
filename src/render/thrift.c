#include "render/thrift.h"

#include "render/tile_cache.h"

#define BASE_ALLOWANCE 12000 /* texels to paint in a frame, and one more for so many pixels */
#define PIXELS_A_PAINTED_TEXEL 6
#define EASY_PATCHES 200 /* a view with more leaves less time to paint */
#define PATCH_COST 60    /* of laying out a patch, in texels */
#define EASY_FACES 600
#define FACES_A_STEP 6
#define EASING 4

void thrift_plan(thrift_t *thrift, const render_cost_t *last, int pixels, bool is_cut)
{
    int32_t usual = BASE_ALLOWANCE + pixels / PIXELS_A_PAINTED_TEXEL;
    int32_t crowding = int_max(last->patches - EASY_PATCHES, 0) * PATCH_COST;
    thrift->allowance = is_cut ? TILE_CACHE_UNHURRIED : int_max(usual - crowding, usual / 3);
    int wanted = int_clamp((last->faces - EASY_FACES) / FACES_A_STEP, 0, THRIFT_COARSEST);
    thrift->coarseness = is_cut ? 0 : int_max(wanted, thrift->coarseness - EASING);
}
