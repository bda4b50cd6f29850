/* The bitmap font: ASCII, with stems two pixels wide so that it reads on a 240x240 screen. */
#ifndef UI_FONT_H
#define UI_FONT_H

#include "base/common.h"

#define FONT_HEIGHT 10
#define FONT_CAPITAL_HEIGHT 8
#define FONT_GLYPHS 96
#define GLYPH_LEFTMOST_BIT 0x80
#define FONT_STAR "\x7f"

typedef struct {
    uint8_t rows[FONT_HEIGHT];
    uint8_t width;
} glyph_t;

typedef struct {
    glyph_t glyphs[FONT_GLYPHS];
} font_t;

void font_init(font_t *font);

/* Any other character of UTF-8 is one question mark, so its later bytes give NULL. */
const glyph_t *font_glyph(const font_t *font, char byte);

#endif
