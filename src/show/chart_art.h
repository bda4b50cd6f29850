/* The pictures that the chart of regions is made of. */
#ifndef SHOW_CHART_ART_H
#define SHOW_CHART_ART_H

#include "base/report.h"
#include "ui/pen.h"

#define POSTCARD_WIDTH 96
#define POSTCARD_HEIGHT 54
#define ISLAND_RADIUS 19

/* A level's picture. */
typedef struct {
    pixel_t pixels[POSTCARD_HEIGHT][POSTCARD_WIDTH];
} postcard_t;

/* A picture of any size is scaled to it. With no `path`, or a bad file, it is an empty sky. */
void postcard_load(postcard_t *postcard, const char *path, report_t *report);

/* Greys it, for a level that is not open. */
void postcard_fade(postcard_t *postcard);

/* As much of its middle as fits in `place`. */
void postcard_draw(const postcard_t *postcard, const pen_t *pen, rect_t place);

/* Covers the whole picture. `scroll` is in dots, and the clouds' tops are at `horizon`. */
void chart_draw_sky(const pen_t *pen, int scroll, int horizon);

/* A floating rock, and on it a lens with a rim of `colour`. `postcard` may be NULL. */
void chart_draw_island(const pen_t *pen, int x, int y, const postcard_t *postcard, pixel_t colour);

/* These are drawn about their middles. */
void chart_draw_padlock(const pen_t *pen, int x, int y);
void chart_draw_folder(const pen_t *pen, int x, int y);
void chart_draw_calendar(const pen_t *pen, int x, int y);
void chart_draw_scarf(const pen_t *pen, int x, int y, int length, pixel_t cloth, pixel_t stripe);

#endif
