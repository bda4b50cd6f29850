/* fill.c's copy_run for x86, with the same pixels: eight texels are found at once, and stored at
 * once. */
#ifndef RENDER_FILL_SSE2_H
#define RENDER_FILL_SSE2_H

#include "render/fill_job.h"

#if TUNED_FOR_SSE2

#include <emmintrin.h>

#define SSE2_FETCH(lane) \
    found = _mm_insert_epi16(found, (short)texels[_mm_extract_epi16(indices, lane)], lane)

static ALWAYS_INLINE void copy_run_sse2(pixel_t *pixels, const pixel_t *texels, uint32_t pitch,
                                        uint32_t place, uint32_t back, int count)
{
    const __m128i strides = _mm_set1_epi32((int)(pitch << 16 | 1));
    const __m128i step = _mm_set1_epi32((int)(back * 4));
    __m128i places = _mm_setr_epi32((int)place, (int)(place - back), (int)(place - 2 * back),
                                    (int)(place - 3 * back));
#pragma GCC unroll 4
    for (int i = 0; i < count; i += 8) {
        __m128i first = _mm_madd_epi16(_mm_srli_epi16(places, 8), strides);
        places = _mm_sub_epi32(places, step);
        __m128i second = _mm_madd_epi16(_mm_srli_epi16(places, 8), strides);
        places = _mm_sub_epi32(places, step);
        __m128i indices = _mm_packs_epi32(first, second), found = _mm_setzero_si128();
        SSE2_FETCH(0), SSE2_FETCH(1), SSE2_FETCH(2), SSE2_FETCH(3);
        SSE2_FETCH(4), SSE2_FETCH(5), SSE2_FETCH(6), SSE2_FETCH(7);
        _mm_storeu_si128((__m128i *)(pixels + i), found);
    }
}

#endif
#endif
