/* A list to choose from, which scrolls when it is too long for its place. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/pen.h"

#define MENU_TEXT_SIZE 256
#define MENU_MAX_WIDTH 228
#define MENU_ROW_HEIGHT 14

typedef struct {
    char label[MENU_TEXT_SIZE];
    char value[MENU_TEXT_SIZE]; /* shown on the right */
    bool marked;                /* the value stands out */
    pixel_t badge;              /* the colour of a medal beside the value; 0 for none */
} menu_row_t;

/* Fills in row `index`, which starts empty. */
typedef void menu_row_fn(const void *context, int index, menu_row_t *row);

typedef struct {
    const char *title;
    const char *corner; /* beside the title, such as the page; may be NULL */
    const char *note;   /* below the rows; may be NULL */
    int note_lines;     /* kept free for it, so that the panel holds still as the note changes */
    int width;
    int count, cursor;
    menu_row_fn *describe;
    const void *context;
} menu_t;

/* The cursor after `step`, which is -1, 0 or 1. It wraps. */
int menu_step(int cursor, int step, int count);

/* The rows alone: as many as fit in `place`. */
void menu_draw_rows(const pen_t *pen, const menu_t *menu, rect_t place);

void menu_draw_badge(const pen_t *pen, int x, int y, int radius, pixel_t colour);

/* Draws it in the middle of the screen's part above `bottom`. */
void menu_draw(const pen_t *pen, const menu_t *menu, int bottom);

#endif
