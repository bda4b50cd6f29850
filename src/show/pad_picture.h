/* A picture of a whole pad, with some of its buttons lit. */
#ifndef SHOW_PAD_PICTURE_H
#define SHOW_PAD_PICTURE_H

#include "ui/pen.h"

#define PAD_PICTURE_HEIGHT 96

/* `lit` has HANDHOLD_BITs. The point is the middle of its top edge. */
void pad_picture_draw(const pen_t *pen, uint32_t lit, int x, int y);

#endif
