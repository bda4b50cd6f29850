/* A level's drawing tree, laid out for the walk: one stream, in which each node is followed by all
 * that it needs. A small CPU waits as long for one line of memory as it takes over a hundred
 * instructions, so what is read together lies together. */
#ifndef RENDER_PACK_H
#define RENDER_PACK_H

#include "level/level.h"
#include "render/canvas.h"
#include "render/view.h"

#define BUNDLE_MAX_VERTICES 32
#define BUNDLE_MAX_FACES 32
#define PACK_NORMAL_BITS 14
#define PACK_AREA_BITS 2
#define FACE_SHOWS_SKY INT8_MAX /* as a log_flat_area: no such face has a texture */
#define PACK_MAX_DEPTH (2 * LEVEL_MAX_TREE_DEPTH)

/* A fork is followed by its plane_t and then by the node in front. A leaf is followed by bundles,
 * from front to back. */
typedef struct {
    int16_t centre[3], reach[3]; /* a box round all below it, in whole units */
    uint32_t behind;             /* bytes from a fork to the node behind its plane; 0 in a leaf */
} pack_node_t;

/* Faces that share vertices. It is followed by the faces, the vertices, and each face's corners as
 * a byte that picks a vertex. */
typedef struct {
    uint32_t first_face : 24; /* in the level's list */
    int32_t log_area : 8;     /* of the largest */
    uint8_t face_count, vertex_count;
    uint16_t bytes : 15; /* with all that follows it */
    uint16_t is_last : 1;
} bundle_t;

typedef struct {
    int16_t normal[3];
    pixel_t colour;    /* lit, for when it is too small to show a texture; see look.h */
    int32_t distance;  /* of its plane, in 18.14 */
    uint32_t vertices; /* a point_bit for each of the bundle's that it uses */
    uint8_t first_corner, corner_count;
    int8_t log_area;      /* in square units, with PACK_AREA_BITS of fraction */
    int8_t log_flat_area; /* likewise, in pixels: any smaller, it is one colour; see look.h */
} pack_face_t;

typedef struct {
    pack_node_t *root;
    pack_node_t **mover_roots;
    pack_face_t **faces; /* where each of the level's is */
} pack_t;

/* False if memory runs out. */
bool pack_level(pack_t *pack, arena_t *memory, const level_t *level);

static inline const plane_t *fork_plane(const pack_node_t *fork)
{
    return (const void *)(fork + 1);
}

static inline const pack_node_t *fork_front(const pack_node_t *fork)
{
    return (const void *)(fork_plane(fork) + 1);
}

static inline const pack_node_t *fork_behind(const pack_node_t *fork)
{
    return (const void *)((const char *)fork + fork->behind);
}

static inline const bundle_t *leaf_bundle(const pack_node_t *leaf)
{
    return (const void *)(leaf + 1);
}

static inline const bundle_t *bundle_next(const bundle_t *bundle)
{
    return bundle->is_last ? NULL : (const void *)((const char *)bundle + bundle->bytes);
}

static inline const pack_face_t *bundle_faces(const bundle_t *bundle)
{
    return (const void *)(bundle + 1);
}

static inline const vec3_t *bundle_vertices(const bundle_t *bundle)
{
    return (const void *)(bundle_faces(bundle) + bundle->face_count);
}

static inline const uint8_t *bundle_corners(const bundle_t *bundle)
{
    return (const void *)(bundle_vertices(bundle) + bundle->vertex_count);
}

/* How far a point is in front of a face, in 18.14. It errs by less than a 15,000th of the way from
 * the face's middle. */
static inline int32_t face_height(const pack_face_t *face, const vec3_t *point)
{
    int64_t along = (int64_t)point->x * face->normal[0] + (int64_t)point->y * face->normal[1] +
                    (int64_t)point->z * face->normal[2];
    return (int32_t)(along >> FIX_BITS) - face->distance;
}

/* As log2_rough would give it. */
static inline int32_t face_log_area(const pack_face_t *face)
{
    return face->log_area * (1 << (LOG_BITS - PACK_AREA_BITS));
}

static inline int32_t face_log_flat_area(const pack_face_t *face)
{
    return face->log_flat_area * (1 << (LOG_BITS - PACK_AREA_BITS));
}

static inline normal_t face_normal(const pack_face_t *face)
{
    const int32_t scale = 1 << (FINE_BITS - PACK_NORMAL_BITS);
    return (normal_t){face->normal[0] * scale, face->normal[1] * scale, face->normal[2] * scale};
}

#endif
