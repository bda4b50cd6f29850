/* Sweeps of rays, spheres and upright capsules through a level.
 *
 * A brush's planes are pushed out by the shape at trace time, so one tree serves every size.
 * Pushed-out planes meet in sharp edges where the true shape would be round; bevel planes cut
 * those back until a brush is at most TRACE_EDGE_ERROR times the radius too fat. It is never too
 * thin. Nothing here allocates, and the results are the same on every CPU. */
#ifndef LEVEL_TRACE_H
#define LEVEL_TRACE_H

#include "level/level.h"
#include "level/terrain.h"

#define TRACE_SKIN (FIX_ONE / 32)
#define TRACE_EDGE_ERROR F16(0.14)
#define TRACE_MAX_POSITION (18000 * FIX_ONE)

/* A position is the middle of a ray's or a sphere's path, and the bottom of a capsule. */
typedef struct {
    fix16_t radius;
    fix16_t low, high; /* the centres of the two end spheres, above the position */
} shape_t;

static inline shape_t shape_ray(void)
{
    return (shape_t){0, 0, 0};
}

static inline shape_t shape_sphere(fix16_t radius)
{
    return (shape_t){radius, 0, 0};
}

/* A capsule lower than it is wide keeps its width and is flattened from above: its sides and its
 * underside stay those of the full radius, so crouching and rising never move it sideways. */
static inline shape_t shape_capsule(fix16_t radius, fix16_t height)
{
    return (shape_t){radius, radius, height - radius};
}

typedef struct {
    fix16_t fraction; /* of the sweep that was free; FIX_ONE when nothing was hit */
    vec3_t end;
    vec3_t normal; /* unit; zero when nothing was hit, or when stuck */
    surface_flags_t flags;
    uint32_t texture;
    uint32_t mover; /* that was hit, or that the start is inside */
    bool hit;
    bool on_edge; /* the normal is a bevel's: the shape touches an edge or a corner */
    bool stuck;   /* the start is inside a solid: `hit` is set, and `end` is the start */
} trace_t;

/* Sweeps `shape` from `start`, within TRACE_MAX_POSITION, along `delta`, within 8,192 units on each
 * axis. A hit ends TRACE_SKIN from the surface (or at the start, if that was nearer), so every end
 * is a legal start. A sweep may use up half of the skin without a hit, so rounding cannot catch one
 * that runs along a surface or over a seam. Nearer than that, only motion along the surface or away
 * from it is free. */
trace_t trace_sweep(const level_t *level, shape_t shape, vec3_t start, vec3_t delta);

/* Whether the shape is outside every solid at `position`. */
bool trace_fits(const level_t *level, shape_t shape, vec3_t position);

/* Those two see only the world that stands still. These see the movers too, as they are placed. */
trace_t terrain_sweep(const terrain_t *terrain, shape_t shape, vec3_t start, vec3_t delta);
bool terrain_fits(const terrain_t *terrain, shape_t shape, vec3_t position);

/* A sweep that sees one mover and nothing else. */
trace_t trace_mover(const level_t *level, const placed_t *placed, shape_t shape, vec3_t start,
                    vec3_t delta);

/* Whether a sweep that touches a trigger's bounds meets, or starts in, its brushes. A trigger with
 * none fills its bounds. */
bool trace_meets_trigger(const level_t *level, const entity_t *trigger, shape_t shape, vec3_t start,
                         vec3_t delta);

/* The flags of a liquid that a sweep meets or starts in, or 0. */
surface_flags_t trace_liquid(const level_t *level, shape_t shape, vec3_t start, vec3_t delta);

#endif
