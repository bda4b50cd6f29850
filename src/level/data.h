/* A compiled level in memory. It does not change once it is open, so threads can share it.
 *
 * Every record is made of 32-bit words, and the file holds the same words, packed. */
#ifndef LEVEL_DATA_H
#define LEVEL_DATA_H

#include "base/arena.h"
#include "base/bytes.h"
#include "config/materials.h"
#include "level/entity.h"
#include "math/plane.h"

#define LEVEL_EXTENT 16384                   /* map units from the origin, on each axis */
#define LEVEL_MAX_FILE_BYTES (64 * MEBIBYTE) /* packed, and unpacked too */
#define LEVEL_MAX_TREE_DEPTH 96
#define LEVEL_MAX_FACE_CORNERS 24
#define LEVEL_MAX_TEXTURES 4096
#define LEVEL_MAX_ENTITIES 4096
#define LEVEL_MAX_SKIES 8
#define LEVEL_MAX_TIMERS 255
#define LEVEL_MAX_STRING_LENGTH 4095

/* Collision: an axial BSP whose leaves list convex brushes. The still world's tree comes first, and
 * the drawing tree likewise. */

#define COLLISION_LEAF 3

typedef struct {
    uint32_t axis; /* 0 to 2, or COLLISION_LEAF */
    union {
        struct {
            fix16_t split;
            uint32_t above; /* the child below the split is the next node */
        };
        struct {
            uint32_t first_brush; /* in leaf_brushes */
            uint32_t brush_count;
        };
    };
} collision_node_t;

typedef struct {
    box_t bounds;
    uint32_t first_side;
    uint32_t face_count; /* the sides start with the real faces; the others are bevels */
    uint32_t side_count;
} brush_t;

/* The normal's index and the texture's share a word, since there are some 26 sides a brush. */
typedef struct {
    uint32_t normal_and_texture;
    fix16_t distance;
} brush_side_t;

#define SIDE_TEXTURE_BITS 12

static inline uint32_t side_normal(const brush_side_t *side)
{
    return side->normal_and_texture >> SIDE_TEXTURE_BITS;
}

static inline uint32_t side_texture(const brush_side_t *side)
{
    return side->normal_and_texture % (1U << SIDE_TEXTURE_BITS);
}

/* Drawing: a BSP whose nodes hold convex faces. */

#define DRAW_NO_CHILD 0

/* A node's faces are drawn in their stored order, after the child on the eye's side of the plane
 * and before the other. A leaf has no plane: its order is right from every point of view. */
typedef struct {
    int32_t centre[3]; /* a box round the node and its children, in whole units */
    int32_t reach[3];
    plane_t plane;
    uint32_t children[2]; /* in front and behind; always later nodes, or DRAW_NO_CHILD */
    uint32_t first_face;
    uint32_t face_count;
} draw_node_t;

/* A convex piece of a surface. Its corners run clockwise, seen from the front. */
typedef struct {
    uint32_t surface;
    uint32_t first_corner; /* in corners, which index vertices */
    uint32_t corner_count;
} face_t;

enum {
    SURFACE_SHOWS_SKY = 1 << 0,
    SURFACE_FLOWS = 1 << 1, /* its light is even, and its `size` has SURFACE_FLOW_ROOM to spare */
};

#define LIGHT_COLOURS 256 /* a light sample is a byte that picks one */
#define SURFACE_MAX_TEXELS 8192
#define SURFACE_FLOW_ROOM 128  /* texels, along v */
#define SURFACE_MAX_STEP 64    /* map units a texel */
#define SURFACE_MAX_DENSITY 16 /* texels a map unit */
#define SURFACE_MIN_LIGHT_SHIFT 2
#define SURFACE_MAX_LIGHT_SHIFT 10

/* A flat, textured, lit part of the level. Texel (u, v) lies at origin + u * step[0] + v * step[1],
 * and the faces stay within (0, 0) to `size`. */
typedef struct {
    plane_t plane;
    vec3_t origin;
    vec3_t step[2];   /* map units a texel */
    vec3_t axis[2];   /* the inverse: u = axis[0] . (p - origin) */
    int32_t size[2];  /* texels */
    int32_t shift[2]; /* the texture's own coordinates at the origin */
    uint32_t texture;
    uint32_t look;        /* SURFACE_SHOWS_SKY and SURFACE_FLOWS */
    uint32_t light_shift; /* light samples are 2^light_shift texels apart, from (0, 0) */
    uint32_t first_light;
} surface_t;

/* How many light samples a surface has along `axis`: enough to enclose it. */
static inline int32_t surface_light_count(const surface_t *surface, int axis)
{
    return ((surface->size[axis] - 1) >> surface->light_shift) + 2;
}

static inline size_t surface_light_samples(const surface_t *surface)
{
    return (size_t)surface_light_count(surface, 0) * (size_t)surface_light_count(surface, 1);
}

typedef struct {
    box_t bounds; /* of everything solid or seen */
    string_ref_t title;
    ambience_t ambience;
    vec3_t to_sun;       /* a unit vector */
    uint32_t sun_colour; /* 0xRRGGBB */
    uint32_t shade_colour;
    uint32_t light_colours[LIGHT_COLOURS]; /* white shows a texture as it is */

    /* Version 1 of the file ends here. */
    uint32_t liquid_root; /* of their collision tree, or 0 */
    uint32_t timer_count;
} world_t;

/* A straight stretch of a path, or a wait on it. */
typedef struct {
    vec3_t from, to;
    int32_t start, length; /* instants */
} journey_leg_t;

/* The way of one drone or train. After `end` instants it goes on from `loop`, if that is less. */
typedef struct {
    const journey_leg_t *legs;
    int32_t leg_count;
    int32_t loop, end;
} journey_t;

#define LEVEL_LIST(type)   \
    struct {               \
        const type *items; \
        uint32_t count;    \
    }

typedef struct {
    world_t world;
    LEVEL_LIST(entity_t) entities; /* the first is the start */
    LEVEL_LIST(string_ref_t) textures;
    LEVEL_LIST(collision_node_t) collision_nodes;
    LEVEL_LIST(uint32_t) leaf_brushes;
    LEVEL_LIST(brush_t) brushes;
    LEVEL_LIST(brush_side_t) sides;
    LEVEL_LIST(normal_t) normals;
    LEVEL_LIST(draw_node_t) draw_nodes;
    LEVEL_LIST(face_t) faces;
    LEVEL_LIST(uint32_t) corners;
    LEVEL_LIST(vec3_t) vertices;
    LEVEL_LIST(surface_t) surfaces;
    LEVEL_LIST(uint8_t) light;
    LEVEL_LIST(char) strings;
    LEVEL_LIST(mover_t) movers;
    LEVEL_LIST(brush_outline_t) outlines;
    LEVEL_LIST(vec3_t) outline_points;

    uint32_t version;          /* of the file that it came from */
    uint32_t kinds;            /* a bit for each kind of entity that it has */
    const uint32_t *traits;    /* of each entity: its kind's bit, and THING_IS_WIRED */
    const journey_t *journeys; /* one for each entity; see journey.h */

    /* One for each texture. They come from materials.ini and not from the file, and start as
     * SURFACE_UNLISTED. */
    surface_flags_t *texture_flags;
    arena_t memory;
} level_t;

/* Whether entity `index` exists and is not a point of the way. Those come last, and are many. */
static inline bool level_has_thing(const level_t *level, int32_t index)
{
    return index < (int32_t)level->entities.count &&
           level->entities.items[index].kind != ENTITY_WAY;
}

static inline bool level_has_any(const level_t *level, uint32_t kinds)
{
    return (level->kinds & kinds) != 0;
}

/* It sets something off, or can be set off. */
#define THING_IS_WIRED (1U << ENTITY_KIND_COUNT)

/* Moves `index` on to the next entity that has one of the `traits`, unless it is at one. False at
 * the end. Every tick makes many such searches, and this one brings no entity into the cache. */
static inline bool level_seek(const level_t *level, uint32_t traits, int32_t *index)
{
    const uint32_t last = 1U << ENTITY_WAY;
    while (!(level->traits[*index] & (traits | last)))
        ++*index;
    return !(level->traits[*index] & last);
}

static inline const mover_t *level_mover(const level_t *level, uint32_t number)
{
    return &level->movers.items[number - 1];
}

static inline const char *level_string(const level_t *level, string_ref_t string)
{
    return level->strings.items + string;
}

static inline const char *level_texture_name(const level_t *level, uint32_t texture)
{
    return level_string(level, level->textures.items[texture]);
}

#endif
