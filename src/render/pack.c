#include "render/pack.h"

#include <string.h>

#define MAX_BYTES (256 * MEBIBYTE)
#define MAX_FACES 0xffffff    /* more than MAX_BYTES hold */
#define MAX_CORNERS UINT8_MAX /* of a bundle */

typedef struct {
    const level_t *level;
    pack_t *pack;
    char *next;
} packer_t;

/* A bundle while it is gathered. */
typedef struct {
    uint32_t vertices[BUNDLE_MAX_VERTICES]; /* in the level's list */
    uint8_t corners[MAX_CORNERS];
    int face_count, vertex_count, corner_count;
} draft_t;

static void *take(packer_t *packer, size_t bytes)
{
    void *start = packer->next;
    packer->next += (bytes + sizeof(uint32_t) - 1) / sizeof(uint32_t) * sizeof(uint32_t);
    return start;
}

/* False, with the counts unchanged, if the face does not fit. */
static bool add_to_draft(draft_t *draft, const level_t *level, const face_t *face)
{
    int count = (int)face->corner_count, vertex_count = draft->vertex_count;
    if (draft->face_count == BUNDLE_MAX_FACES || draft->corner_count + count > MAX_CORNERS)
        return false;
    for (int i = 0; i < count; i++) {
        uint32_t vertex = level->corners.items[face->first_corner + (uint32_t)i];
        int at = vertex_count - 1;
        while (at >= 0 && draft->vertices[at] != vertex)
            at--;
        if (at < 0 && vertex_count == BUNDLE_MAX_VERTICES)
            return false;
        if (at < 0)
            draft->vertices[at = vertex_count++] = vertex;
        draft->corners[draft->corner_count + i] = (uint8_t)at;
    }
    draft->face_count++;
    draft->vertex_count = vertex_count;
    draft->corner_count += count;
    return true;
}

/* Of the polygon's shadow on the axial plane that it leans least from, scaled back up. */
static int8_t log_area(const pack_face_t *face, const vec3_t *vertices, const uint8_t *corners)
{
    enum {
        DROPPED_BITS = 10,
    };
    int axis = 0;
    for (int i = 1; i < 3; i++)
        axis = fix_abs(face->normal[i]) > fix_abs(face->normal[axis]) ? i : axis;
    const int first = (axis + 1) % 3, second = (axis + 2) % 3;
    int64_t twice = 0;
    const vec3_t *last = &vertices[corners[face->corner_count - 1]];
    for (int i = 0; i < face->corner_count; last = &vertices[corners[i++]]) {
        const vec3_t *next = &vertices[corners[i]];
        twice +=
            (int64_t)((next->axis[first] >> DROPPED_BITS) - (last->axis[first] >> DROPPED_BITS)) *
            ((next->axis[second] >> DROPPED_BITS) + (last->axis[second] >> DROPPED_BITS));
    }
    uint64_t size = (uint64_t)(twice < 0 ? -twice : twice) | 1;
    int excess = int_max(bit_length64(size) - 32, 0);
    int32_t log = log2_rough((uint32_t)(size >> excess)) - log2_rough(fix_abs(face->normal[axis])) +
                  (excess + PACK_NORMAL_BITS - 1 - 2 * (FIX_BITS - DROPPED_BITS)) * (1 << LOG_BITS);
    return (int8_t)int_clamp(log >> (LOG_BITS - PACK_AREA_BITS), INT8_MIN, INT8_MAX);
}

/* The normal is rounded, so the plane is pinned at the face's middle. */
static void describe_face(pack_face_t *face, const surface_t *surface, const vec3_t *vertices,
                          const uint8_t *corners)
{
    const int shift = FINE_BITS - PACK_NORMAL_BITS;
    const normal_t *normal = &surface->plane.normal;
    const fine_t parts[3] = {normal->x, normal->y, normal->z};
    for (int i = 0; i < 3; i++)
        face->normal[i] = (int16_t)((parts[i] + (1 << (shift - 1))) >> shift);
    for (int i = 0; i < face->corner_count; i++)
        face->vertices |= point_bit(corners[i]);
    face->distance = face_height(face, &vertices[corners[0]]) / 2 +
                     face_height(face, &vertices[corners[face->corner_count / 2]]) / 2;
    face->log_area = log_area(face, vertices, corners);
    face->log_flat_area = surface->look & SURFACE_SHOWS_SKY ? FACE_SHOWS_SKY : 0;
}

static bundle_t *write_bundle(packer_t *packer, const draft_t *draft, uint32_t first_face)
{
    const level_t *level = packer->level;
    bundle_t *bundle = take(packer, sizeof *bundle);
    pack_face_t *faces = take(packer, (size_t)draft->face_count * sizeof *faces);
    vec3_t *vertices = take(packer, (size_t)draft->vertex_count * sizeof *vertices);
    memcpy(take(packer, (size_t)draft->corner_count), draft->corners, (size_t)draft->corner_count);
    *bundle = (bundle_t){first_face & MAX_FACES,
                         INT8_MIN,
                         (uint8_t)draft->face_count,
                         (uint8_t)draft->vertex_count,
                         (uint32_t)(packer->next - (char *)bundle) & INT16_MAX,
                         false};
    for (int i = 0; i < draft->vertex_count; i++)
        vertices[i] = level->vertices.items[draft->vertices[i]];
    for (uint32_t i = 0, corner = 0; i < bundle->face_count; corner += faces[i++].corner_count) {
        const face_t *face = &level->faces.items[first_face + i];
        faces[i].first_corner = (uint8_t)corner;
        faces[i].corner_count = (uint8_t)face->corner_count;
        describe_face(&faces[i], &level->surfaces.items[face->surface], vertices,
                      &draft->corners[corner]);
        if (faces[i].log_area > bundle->log_area)
            bundle->log_area = faces[i].log_area;
        packer->pack->faces[first_face + i] = &faces[i];
    }
    return bundle;
}

static pack_node_t *write_box(packer_t *packer, const draw_node_t *node)
{
    pack_node_t *box = take(packer, sizeof *box);
    for (int i = 0; i < 3; i++) {
        box->centre[i] = (int16_t)node->centre[i];
        box->reach[i] = (int16_t)(node->reach[i] + 1); /* the walk rounds the eye */
    }
    return box;
}

static void write_leaf(packer_t *packer, const draw_node_t *node, uint32_t count)
{
    const face_t *faces = packer->level->faces.items;
    (void)write_box(packer, node);
    for (uint32_t next = node->first_face, end = next + count;;) {
        uint32_t first = next;
        draft_t draft = {0};
        while (next < end && add_to_draft(&draft, packer->level, &faces[next]))
            next++;
        bundle_t *bundle = write_bundle(packer, &draft, first);
        bundle->is_last = next == end;
        if (next == end)
            return;
    }
}

static pack_node_t *begin_fork(packer_t *packer, const draw_node_t *node)
{
    pack_node_t *fork = write_box(packer, node);
    *(plane_t *)take(packer, sizeof(plane_t)) = node->plane;
    return fork;
}

static void end_front(const packer_t *packer, pack_node_t *fork)
{
    fork->behind = (uint32_t)(packer->next - (char *)fork);
}

/* Faces that lie in a node's plane become a leaf between its children. */
static void write_node(packer_t *packer, const draw_node_t *node)
{
    const draw_node_t *nodes = packer->level->draw_nodes.items;
    bool has_behind = node->children[1] != DRAW_NO_CHILD;
    if (node->children[0] != DRAW_NO_CHILD) {
        pack_node_t *fork = begin_fork(packer, node);
        write_node(packer, &nodes[node->children[0]]);
        end_front(packer, fork);
    }
    if (!has_behind) {
        write_leaf(packer, node, node->face_count);
        return;
    }
    if (node->face_count > 0) {
        pack_node_t *fork = begin_fork(packer, node);
        write_leaf(packer, node, node->face_count);
        end_front(packer, fork);
    }
    write_node(packer, &nodes[node->children[1]]);
}

/* As if no vertex were shared. Pages that are never used cost nothing. */
static uint64_t most_bytes(const level_t *level)
{
    const size_t padded_bundle = sizeof(bundle_t) + sizeof(uint32_t);
    const size_t node = 3 * sizeof(pack_node_t) + 2 * sizeof(plane_t) + padded_bundle;
    uint64_t bytes = (uint64_t)level->draw_nodes.count * node;
    for (uint32_t i = 0; i < level->faces.count; i++)
        bytes += padded_bundle + sizeof(pack_face_t) +
                 level->faces.items[i].corner_count * (sizeof(vec3_t) + 1);
    return bytes;
}

bool pack_level(pack_t *pack, arena_t *memory, const level_t *level)
{
    uint64_t bytes = most_bytes(level);
    packer_t packer = {level, pack,
                       bytes <= MAX_BYTES ? arena_alloc(memory, (size_t)bytes, 1) : NULL};
    *pack = (pack_t){(void *)packer.next, ARENA_NEW(memory, pack_node_t *, level->movers.count + 1),
                     ARENA_NEW(memory, pack_face_t *, level->faces.count + 1)};
    if (!pack->root || !pack->mover_roots || !pack->faces)
        return false;
    write_node(&packer, level->draw_nodes.items);
    for (uint32_t i = 0; i < level->movers.count; i++) {
        pack->mover_roots[i] = (void *)packer.next;
        write_node(&packer, &level->draw_nodes.items[level->movers.items[i].draw_root]);
    }
    return true;
}
