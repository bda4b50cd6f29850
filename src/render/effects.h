/* Lines, particles and the tint of slow motion: what is blended over the picture. */
#ifndef RENDER_EFFECTS_H
#define RENDER_EFFECTS_H

#include "render/depth.h"
#include "render/scene.h"

typedef struct {
    int x, y, radius;
    int32_t depth;
    pixel_t colour;
    uint8_t opacity; /* to SPREAD_ONE */
    bool is_spark;
} puff_t;

/* Dust and sparks, once they have been projected. */
typedef struct {
    puff_t items[PARTICLES_MAX];
    int count;
} puffs_t;

/* `opacity` runs from 0 to SPREAD_ONE. */
void line_draw(const line_t *line, uint32_t opacity, const view_t *view, const canvas_t *canvas);

void streaks_draw(const particles_t *particles, const view_t *view, const canvas_t *canvas);

/* Projects the particles, and asks for the depth that they need. */
void puffs_place(puffs_t *puffs, const particles_t *particles, const view_t *view, depth_t *depth);
void puffs_draw(const puffs_t *puffs, const depth_t *depth, const canvas_t *canvas);

void tint_draw(fix16_t strength, const canvas_t *canvas);

#endif
