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
    bool flows;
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
    bool is_liquid;
    bool is_origin; /* it marks a mover's pivot */
    fill_t fill;
} solid_t;

typedef LIST(solid_t) solid_list_t;

/* False, after a warning, for a brush with no volume. */
bool solid_build(job_t *job, const map_brush_t *brush, solid_t *solid);

/* Adds one brush, or all of an entity's. With `is_solid` false they are only seen. */
void solids_add(job_t *job, solid_list_t *solids, const map_brush_t *brush, bool is_solid);
void solids_add_all(job_t *job, solid_list_t *solids, const map_entity_t *entity, bool is_solid);

bounds_t solids_bounds(const solid_list_t *solids);

/* The brushes of the world and of the entities that are part of it. */
solid_list_t solids_gather(job_t *job, const map_t *map);

#endif
