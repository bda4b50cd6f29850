/* Text on the screen, with a shadow. `y` is the top of the capitals. */
#ifndef UI_PRINT_H
#define UI_PRINT_H

#include "ui/pen.h"

int print_width(const pen_t *pen, const char *text);

void print_left(const pen_t *pen, int x, int y, const char *text, pixel_t colour);
void print_centred(const pen_t *pen, int x, int y, const char *text, pixel_t colour);
void print_right(const pen_t *pen, int x, int y, const char *text, pixel_t colour);

/* Cuts `text` to one line of at most `width`, and ends it with dots if anything is lost. */
void print_shorten(const pen_t *pen, char *text, int width);

/* print_centred, for text of any length: it is shortened to `width`. */
void print_title(const pen_t *pen, int x, int y, int width, const char *text, pixel_t colour);

/* With no shadow, for dark text on a light ground. */
void print_flat(const pen_t *pen, int x, int y, const char *text, pixel_t colour);

/* The size of `text` once it is broken into lines of at most `width`. */
rect_t print_measure(const pen_t *pen, const char *text, int width);

/* Breaks lines at line ends, and at spaces where it can. Dots stand for what does not fit. */
void print_wrapped(const pen_t *pen, rect_t rect, const char *text, pixel_t colour);

#endif
