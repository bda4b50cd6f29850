/* Builds, lights and draws the facets of one moving thing. Every solid is a loft: a stack of
 * elliptical sections along an axis, with a skin over them. */
#ifndef RENDER_MODEL_H
#define RENDER_MODEL_H

#include "anim/pose.h"
#include "render/facets.h"
#include "render/haze.h"

#define LOFT_MAX_SIDES 8
#define LOFT_BITS 3 /* a section's measures are in eighths */

typedef struct {
    int16_t up, forward;   /* its centre */
    uint8_t depth, width;  /* half of each */
    uint32_t colour;       /* of the skin from here to the next section */
    uint32_t front_colour; /* of the part of that which faces forward; 0 for the same */
} section_t;

typedef struct {
    int sides; /* 4, 6 or 8; one faces forward */
    int count;
    const section_t *sections; /* going up */
} loft_t;

#define LOFT(sides, sections)                   \
    {                                           \
        (sides), COUNT_OF(sections), (sections) \
    }

/* What all the models of a picture share. */
typedef struct {
    const view_t *view;
    const world_t *world;
    const haze_t *haze;
    const depth_t *depth;
    pixel_t *const *pixel_rows;
    facet_row_t *rows;
} model_pass_t;

typedef struct {
    const model_pass_t *model_pass;
    normal_t to_view[3];
    int32_t origin[3];
    easel_t easel;

    vec3_t to_sun, to_fill; /* in its own space */
    uint32_t sun, shade;    /* 0xRRGGBB */
    uint32_t fog;
    uint32_t wash; /* 0, or one colour that takes the place of all its own */
} model_t;

/* `region` holds it, and has been given to depth_want. False if it is out of view. */
bool model_begin(model_t *model, const model_pass_t *model_pass, const placing_t *placing,
                 const region_t *region, fix16_t sunlight);

void model_draw_loft(model_t *model, const loft_t *loft, vec3_t origin, const basis_t *axes);

/* A strip with two faces. Its points, and the half widths at them, are in the world. */
void model_draw_ribbon(model_t *model, const vec3_t *points, const vec3_t *across, int count,
                       const uint32_t *colours);

#endif
