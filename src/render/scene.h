/* All that one picture shows, beside the level. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "camera/viewpoint.h"
#include "level/entity.h"

/* Drawn over everything, one pixel wide. */
typedef struct {
    vec3_t from, to;
    uint32_t colour; /* 0xRRGGBB */
} line_t;

/* All zeros but the viewpoint is the level alone. */
typedef struct {
    viewpoint_t viewpoint;

    /* The last picture was not of the tick before, so lighting work is not spread over frames. */
    bool cut;

    const ambience_t *ambience; /* NULL for the level's own */
    fix16_t brightness;         /* 0 to 1: how far the shade is lifted toward full light */

    const line_t *lines;
    int line_count;
} scene_t;

#endif
