/* The memory that the game draws in, and the way from there to the screen. */
#ifndef COMMON_PICTURE_H
#define COMMON_PICTURE_H

#include "common/platform.h"

/* Its pixels are NULL, after a message, if there is not the memory. The caller frees them. */
canvas_t picture_create(extent_t size);

/* Creates the game and a picture for it: of the size in `options`, or one that suits the screen.
 * NULL after a message. */
handhold_t *picture_create_game(canvas_t *picture, const platform_t *platform,
                                handhold_options_t options);

/* Frees both. False if anything has failed since they were created. */
bool picture_destroy_game(canvas_t *picture, handhold_t *game);

/* In microseconds. */
typedef struct {
    uint32_t showing, waiting;
} showing_t;

/* Draws the game, in the screen's own memory if the platform lends it, and shows it. */
showing_t picture_show(const canvas_t *picture, handhold_t *game, const platform_t *platform);

#endif
