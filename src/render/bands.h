/* Finds which of 32 rectangles another may touch, in four lookups. The picture is cut into bands of
 * columns and of rows, and each rectangle is a bit. */
#ifndef RENDER_BANDS_H
#define RENDER_BANDS_H

#include "render/view.h"

#define BANDS 32
#define BANDS_MAX_RECTS 32

typedef struct {
    int shift;

    /* For each band of columns, then of rows: the rectangles that start no later than in it, and
     * those that end no sooner. */
    uint32_t begun[2][BANDS], unfinished[2][BANDS];
} bands_t;

void bands_clear(bands_t *bands, int width, int height);

/* Rectangles that are given the same number count as the one that holds them all. */
void bands_add(bands_t *bands, pixel_rect_t rect, int number);

static inline uint32_t bands_near(const bands_t *bands, pixel_rect_t rect)
{
    const int shift = bands->shift;
    const uint32_t near =
        bands->begun[0][(rect.right - 1) >> shift] & bands->unfinished[0][rect.left >> shift];
    return near ? near & bands->begun[1][(rect.bottom - 1) >> shift] &
                      bands->unfinished[1][rect.top >> shift]
                : 0;
}

#endif
