/* Brushes with their shapes worked out, and what their textures make of them. */
#ifndef COMPILE_SOLIDS_H
#define COMPILE_SOLIDS_H

#include "compile/map.h"
#include "compile/polygon.h"

typedef struct {
    const map_side_t *side;
    polygon_t polygon;
    bool seen;
    bool sky;
} solid_face_t;

/* What a brush hides. It cuts away the faces inside it that belong to its own kind or a lower. */
typedef enum {
    FILL_NONE,
    FILL_SCENERY, /* liquids too */
    FILL_OPAQUE,  /* casts shadows as well */
} fill_t;

typedef struct {
    solid_face_t *faces; /* planes that touch no corner are left out */
    int face_count;
    bounds_t bounds;
    bool blocks; /* the runner */
    fill_t fill;
} solid_t;

typedef LIST(solid_t) solid_list_t;

/* False, after a warning, for a brush with no volume. */
bool solid_build(job_t *job, const map_brush_t *brush, solid_t *solid);

/* The brushes of the world and of the entities that are part of it. */
solid_list_t solids_gather(job_t *job, const map_t *map);

#endif
