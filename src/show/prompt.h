/* Pictures of buttons. A face button shows as its place among the four, which is right whatever
 * letter is printed on it; a key shows as a cap with its label. */
#ifndef SHOW_PROMPT_H
#define SHOW_PROMPT_H

#include "input/glyphs.h"
#include "ui/pen.h"

#define PROMPT_HEIGHT 16

typedef struct {
    glyphs_t buttons;
    const char *text; /* what they do */
} prompt_t;

/* With a gap after the last button. */
int prompt_buttons_width(const pen_t *pen, const glyphs_t *buttons);

/* `y` is the top of the text that they stand beside. */
void prompt_draw_buttons(const pen_t *pen, const glyphs_t *buttons, int x, int y);

/* A centred row of prompts on a panel, whose bottom edge is at `bottom`. */
void prompt_draw_row(const pen_t *pen, const prompt_t *prompts, int count, int bottom);

#endif
