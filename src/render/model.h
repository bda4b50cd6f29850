/* Builds, lights and draws the facets of one moving thing. A solid is a loft, which is a stack of
 * elliptical sections with a skin over them, or a mesh. Each is fixed to a bone. */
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

#define MESH_MAX_POINTS 32

/* In eighths: forward, left and up. */
typedef int8_t mesh_point_t[3];

typedef struct {
    uint8_t points[4]; /* clockwise from outside; a triangle has its last one twice */
    uint32_t colour;
} mesh_facet_t;

/* The left half of something whose right half mirrors it. It is lit as a ball round `middle`. */
typedef struct {
    int point_count, facet_count;
    const mesh_point_t *points;
    const mesh_facet_t *facets;
    mesh_point_t middle;
} mesh_t;

#define MESH(points, facets, ...)                               \
    {                                                           \
        COUNT_OF(points), COUNT_OF(facets), (points), (facets), \
        {                                                       \
            __VA_ARGS__                                         \
        }                                                       \
    }

/* A mark, such as an eye, on the left half of a bone's front or back. It is mirrored too. */
typedef struct {
    mesh_point_t points[4];
    uint8_t layer; /* a higher one covers a lower */
    uint32_t colour;
} decal_t;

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
    fix16_t scale;
    int32_t unit_z; /* view z for one of its own units */

    vec3_t to_sun, to_fill; /* in its own space */
    uint32_t sun, shade;    /* 0xRRGGBB */
    uint32_t fog;
    uint32_t wash; /* 0, or one colour that takes the place of all its own */
} model_t;

/* How much each light falls along one direction, in 8.8. */
typedef struct {
    int32_t sun, fill;
} facing_t;

typedef struct {
    /* Its origin and its forward, left and up, in view space. If it is small for its distance, they
     * are in the picture instead, with depth, so that its corners need no projecting. */
    vec3_t seen[4];
    bool is_flat;
    int32_t turned_away; /* the view z of its forward */
    facing_t facings[3];
} bone_t;

/* `region` holds it, and has been given to depth_want. False if it is out of view. */
bool model_begin(model_t *model, const model_pass_t *model_pass, const placing_t *placing,
                 const region_t *region, fix16_t sunlight);

/* Nothing on it may be more than `reach` units from `origin`. */
void model_place_bone(const model_t *model, bone_t *bone, vec3_t origin, const basis_t *axes,
                      int reach);

void model_skin_loft(model_t *model, const bone_t *bone, const loft_t *loft);
void model_skin_mesh(model_t *model, const bone_t *bone, const mesh_t *mesh);

/* All on one side of the bone, and after the solid that they mark. */
void model_skin_decals(model_t *model, const bone_t *bone, const decal_t *decals, int count);

/* A loft on a bone of its own. */
void model_draw_loft(model_t *model, const loft_t *loft, vec3_t origin, const basis_t *axes);

/* A strip with two faces. Its points, and the half widths at them, are in the world. Each length of
 * it has a colour for either face. */
void model_draw_ribbon(model_t *model, const vec3_t *points, const vec3_t *across, int count,
                       const uint32_t (*colours)[2]);

#endif
