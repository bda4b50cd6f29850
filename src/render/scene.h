/* All that one picture shows, beside the level. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "anim/particles.h"
#include "camera/viewpoint.h"
#include "level/machinery.h"
#include "render/rows.h"

#define SCENE_MAX_FIGURES 2
#define SCENE_MAX_PROPS 24

/* One pixel wide, and hidden by nothing in the level. */
typedef struct {
    vec3_t from, to;
    uint32_t colour; /* 0xRRGGBB */
} line_t;

/* Colours are 0xRRGGBB. */
typedef struct {
    uint32_t cloth, lining, stripe;
} scarf_colours_t;

typedef struct {
    const anim_t *anim;
    bool is_ghost;
    fix16_t sunlight;             /* 0 in the shade, 1 in the sun */
    fix16_t fade;                 /* 0 solid, 1 unseen */
    bool has_silhouette;          /* which shows where the level hides it */
    const scarf_colours_t *scarf; /* NULL for the red one */
} figure_t;

typedef enum {
    PROP_COLLECTABLE,
    PROP_DRONE,
    PROP_CHECKPOINT,
    PROP_CHECKPOINT_REACHED,
    PROP_FINISH,
    PROP_BANNER,
    PROP_BIRD,
    PROP_KIND_COUNT,
} prop_kind_t;

typedef struct {
    prop_kind_t kind;
    vec3_t position;
    angle_t spin;
    angle_t beat;    /* of a banner's wave, or a bird's wings */
    uint32_t colour; /* of those two */
} prop_t;

/* A round shadow, draped over the floors near its centre. A radius of 0 is none. */
typedef struct {
    vec3_t centre;
    fix16_t radius; /* at least 1 */
    fix16_t darkness;
} shadow_t;

/* All zeros but the viewpoint is the level alone. */
typedef struct {
    viewpoint_t viewpoint;

    /* The last picture was not of the tick before, so lighting work is not spread over frames. */
    bool cut;

    const machinery_t *machinery; /* NULL for the level as it starts */
    const ambience_t *ambience;   /* NULL for the level's own */
    fix16_t brightness;           /* 0 to 1: how far the shade is lifted toward full light */
    bool is_short_sighted;        /* the fog comes near, and nothing beyond it is drawn */
    fix16_t tint;                 /* 0 to 1: the blue of slow motion, above and below */

    figure_t figures[SCENE_MAX_FIGURES];
    int figure_count;
    prop_t props[SCENE_MAX_PROPS];
    int prop_count;
    shadow_t shadow;
    const particles_t *particles;
    const line_t *rope; /* behind the figures */

    const line_t *lines; /* over everything */
    int line_count;

    /* May be NULL. The renderer adds the rows that it blends, and draws the rest on the screen. */
    shortcut_t *shortcut;
} scene_t;

#endif
