#include "render/bands.h"

void bands_clear(bands_t *bands, int width, int height)
{
    /* A polygon's bounds can pass the picture's right side by a pixel. */
    *bands = (bands_t){.shift = bit_length((uint32_t)int_max(width, height) / BANDS)};
}

void bands_add(bands_t *bands, pixel_rect_t rect, int number)
{
    const int firsts[2] = {rect.left, rect.top}, ends[2] = {rect.right, rect.bottom};
    for (int axis = 0; axis < 2; axis++) {
        for (int band = firsts[axis] >> bands->shift; band < BANDS; band++)
            bands->begun[axis][band] |= 1U << number;
        for (int band = (ends[axis] - 1) >> bands->shift; band >= 0; band--)
            bands->unfinished[axis][band] |= 1U << number;
    }
}
