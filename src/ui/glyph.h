/* The picture of one character, and the ways of making one from others. */
#ifndef UI_GLYPH_H
#define UI_GLYPH_H

#include "base/common.h"

#define FONT_HEIGHT 10
#define FONT_CAPITAL_HEIGHT 8
#define FONT_HEADROOM 2 /* rows above the capitals, which only accents use */
#define FONT_STAR "\x7f"

#define GLYPH_ROWS (FONT_HEADROOM + FONT_HEIGHT)
#define GLYPH_MAX_WIDTH 16
#define GLYPH_LEFTMOST_BIT 0x8000

typedef struct {
    uint16_t rows[GLYPH_ROWS];
    uint8_t width;
} glyph_t;

/* Adds the combining character `code`. False if there is no drawing of it. */
bool glyph_add_accent(glyph_t *glyph, int32_t code);

/* Puts `next` to the right. False if there is no room. */
bool glyph_append(glyph_t *glyph, const glyph_t *next);

#endif
