/* From our pixels to those of 32 bits, with a byte for each colour. */
#ifndef RENDER_WIDEN_H
#define RENDER_WIDEN_H

#include "render/canvas.h"

/* All zeros gives 0x00RRGGBB, pixel for pixel. */
typedef struct {
    uint8_t top_byte;
    bool is_bgr;      /* 0xBBGGRR */
    bool is_mirrored; /* the last pixel comes first */
    bool is_doubled;  /* each pixel is written twice on its row, and again `pitch` bytes on */
    ptrdiff_t pitch;
} widening_t;

/* `to` is aligned for words, and is only written. */
void widen_row(void *to, const pixel_t *from, int count, const widening_t *how);

#endif
