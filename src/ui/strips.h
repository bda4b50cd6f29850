/* The font's drawings, as text. Stems are two pixels wide, so that it reads on a 240x240 screen. */
#ifndef UI_STRIPS_H
#define UI_STRIPS_H

#include "ui/glyph.h"

/* Glyphs side by side, with a space between two. */
typedef struct {
    const char *characters;
    const char *rows[FONT_HEIGHT];
} strip_t;

/* Each ends with a strip of zeros. */
extern const strip_t strips_ascii[], strips_beyond_ascii[];

#endif
