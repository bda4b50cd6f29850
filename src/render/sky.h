/* The sky: a painted cube round the eye, which takes the pixels that the level leaves. */
#ifndef RENDER_SKY_H
#define RENDER_SKY_H

#include "render/crew.h"

#define SKY_MAX_PICTURES LEVEL_MAX_SKIES
#define SKY_PATCHES 24 /* a frame keeps room for these past its `patches_left` */

typedef struct {
    struct {
        const char *name;
        pixel_t *texels;
    } pictures[SKY_MAX_PICTURES];
    int picture_count;

    /* One picture dissolves into the next by trading texels with it, which takes no third. */
    int shown, next;
    int dissolve_left; /* frames */
} sky_t;

/* Loads every sky that the level names. One that is missing is plain fog. */
bool sky_load(sky_t *sky, arena_t *memory, const level_t *level, const char *const *folders,
              report_t *report);

/* Once a frame. With `at_once` there is no dissolve. */
void sky_choose(sky_t *sky, const char *name, bool at_once);

/* `clock` is the world's. */
void sky_draw(const sky_t *sky, crew_t *crew, uint32_t clock);

#endif
