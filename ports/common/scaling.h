/* How a picture goes on a screen: enlarged a whole number of times, so that it stays sharp. */
#ifndef COMMON_SCALING_H
#define COMMON_SCALING_H

#include "game/handhold.h"

typedef struct {
    int width, height;
} extent_t;

typedef struct {
    int x, y, width, height;
} screen_area_t;

/* The whole fraction of the screen that is nearest to the resolution's lines, and not below. */
extent_t scaling_picture_for(extent_t screen, handhold_resolution_t resolution);

/* An odd number of quarter turns swaps the sides. */
extent_t scaling_turn(extent_t extent, int quarter_turns);

/* Centred, and as large as fits. A picture larger than the screen shrinks and keeps its shape. */
screen_area_t scaling_place(extent_t picture, extent_t screen);

#endif
