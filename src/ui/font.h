/* The bitmap font, for UTF-8: Latin through Extended-A, Greek, Cyrillic and common punctuation. Any
 * other character is a box. */
#ifndef UI_FONT_H
#define UI_FONT_H

#include "ui/glyph.h"

#define FONT_MAX_DRAWINGS 256

/* The drawn glyphs: ASCII in its order, from the space, then the others, and last the box. */
typedef struct {
    glyph_t glyphs[FONT_MAX_DRAWINGS];
    int32_t codes[FONT_MAX_DRAWINGS];
    int count;
} font_t;

void font_init(font_t *font);

/* Steps over the next character of `*text`, with any accents that follow it. Its glyph is the
 * font's own, or is put together in `spare`. One that is not seen has no width. */
const glyph_t *font_next(const font_t *font, const char **text, glyph_t *spare);

#endif
