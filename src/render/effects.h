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

/* A line, once it has been clipped and projected. */
typedef struct {
    fix16_t x, y, across, down;
    int steps;
    pixel_t colour;
    uint8_t opacity; /* to SPREAD_ONE */
} stroke_t;

/* The particles, once they have been projected. */
typedef struct {
    int puff_count, streak_count;
    puff_t puffs[PARTICLES_MAX]; /* dust and sparks */
    stroke_t streaks[PARTICLES_MAX];
} effects_t;

/* It only writes pixels. */
void line_draw(const line_t *line, const view_t *view, pixel_t *const *rows);

/* Projects the particles, which may be NULL, and asks for the depth that they need. */
void effects_place(effects_t *effects, const particles_t *particles, const view_t *view,
                   depth_t *depth);

/* Keeps the rows that they blend into from the shortcut. */
void effects_avoid(const effects_t *effects, shortcut_t *shortcut);

void streaks_draw(const effects_t *effects, const view_t *view, pixel_t *const *rows);
void puffs_draw(const effects_t *effects, const depth_t *depth, pixel_t *const *rows);

/* The blue of slow motion. It blends rows, so they are avoided first. */
void tint_avoid(shortcut_t *shortcut, const canvas_t *canvas);
void tint_draw(fix16_t strength, const canvas_t *canvas);

#endif
