/* Baked light under another sky. Each baked colour is a mix of the level's sun and its shade, so it
 * can be taken apart again, and mixed from another pair. Lamps do not survive that. */
#ifndef LEVEL_RELIGHT_H
#define LEVEL_RELIGHT_H

#include "level/data.h"

/* Fills the world's light colours with even steps of its sun and its shade. */
void relight_make_colours(world_t *world);

/* For each light colour of `baked`, the index of the same mix among those steps. Its sun must be
 * redder than its shade. */
void relight_match(const world_t *baked, uint8_t indices[LIGHT_COLOURS]);

#endif
