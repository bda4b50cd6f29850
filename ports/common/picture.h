/* The memory that the game draws in. It reads pixels back, which is slow in a display's own. */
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

void picture_draw(const canvas_t *picture, handhold_t *game);

#endif
