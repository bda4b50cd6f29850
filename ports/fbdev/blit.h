/* Puts a picture in a frame buffer's memory: turned, enlarged and converted in one pass. It only
 * writes there, and in order, since such memory is slow to read. */
#ifndef FBDEV_BLIT_H
#define FBDEV_BLIT_H

#include "common/scaling.h"
#include "render/widen.h"

#define BLIT_MAX_WIDTH 8192
#define BLIT_BAND 8 /* rows that are turned at once */

/* Where a colour lies in a pixel. */
typedef struct {
    uint32_t offset, length;
} channel_t;

typedef struct {
    extent_t size;
    size_t pitch; /* bytes */
    int bytes;    /* of a pixel: 2 or 4 */
    channel_t red, green, blue, alpha;
} layout_t;

typedef struct {
    layout_t layout;
    int quarter_turns; /* clockwise */
    bool is_rgb565;
    bool is_bytes; /* 32 bits that widen_row can make, as `widening` says */
    widening_t widening;
    uint32_t from_high[256], from_low[256]; /* each byte's share of a converted pixel */
    pixel_t turned[BLIT_BAND][CANVAS_MAX_SIDE + 4 * BLIT_BAND]; /* not a power of two apart */
    union {
        uint16_t narrow[BLIT_MAX_WIDTH];
        uint32_t wide[BLIT_MAX_WIDTH];
    } row;
} blitter_t;

void blitter_init(blitter_t *blitter, const layout_t *layout, int quarter_turns);

/* Whether a page is just such a picture. */
bool blitter_only_copies(const blitter_t *blitter, extent_t picture);

/* Makes a whole page black. */
void blitter_clear(blitter_t *blitter, uint8_t *page);

/* Centres the picture, as large as fits. Of one that is too large, it shows the middle. */
void blitter_draw(blitter_t *blitter, const canvas_t *picture, uint8_t *page);

#endif
