#include "render/haze.h"

#include "base/checksum.h"
#include "render/colour.h"

void haze_set(haze_t *haze, const ambience_t *ambience, fix16_t brightness, vec3_t eye)
{
    uint32_t colour = ambience->fog_colour;
    int32_t start = ambience->fog_start >> FIX_BITS;
    int32_t end = int_max(ambience->fog_end >> FIX_BITS, start + 1);
    *haze = (haze_t){
        .eye = eye,
        .colour = colour,
        .steps = {colour_channel(colour, 0) >> 3, colour_channel(colour, 1) >> 2,
                  colour_channel(colour, 2) >> 3},
        .start = start,
        .end = end,
        .density = FOG_FULL * FIX_ONE / (end - start),
        .lift = (uint32_t)int_clamp(brightness, 0, FIX_ONE) >> 8,
    };
    haze->hash = hash_word(hash_word(HASH_START, colour), haze->lift);
    haze->hash = hash_word(hash_word(haze->hash, (uint32_t)start), (uint32_t)end);
}
