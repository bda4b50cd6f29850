/* The layout that the moves and the scarves share: a list, a small live picture, and a note. */
#ifndef SCREENS_SHOWCASE_H
#define SCREENS_SHOWCASE_H

#include "play/demo.h"
#include "screens/menus.h"

typedef struct {
    rect_t picture;
    rect_t caption; /* under the picture */
} showcase_t;

/* Covers the whole picture. `demo` may be NULL. */
showcase_t showcase_draw(const pen_t *pen, const menu_t *menu, demo_t *demo, int caption_height);

#endif
