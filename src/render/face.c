#include "render/face.h"

#include "render/prefetch.h"

/* A face is edge-on to an eye that is nearer its plane than this. */
#define MIN_HEIGHT (1 << (VIEW_BITS - 4))

typedef struct {
    const pack_face_t *face;
    int16_t log_height;
    uint16_t index; /* in the bundle */
} front_t;

/* Gives the end of the list, and in `wanted` the vertices that it uses. A face whose log area
 * and log height add up to less than `least_log` is a speck, and is only counted. */
static ALWAYS_INLINE front_t *find_fronts(front_t *next, const bundle_t *bundle, vec3_t eye,
                                          int32_t least_log, uint32_t *wanted, int *specks)
{
    const pack_face_t *face = bundle_faces(bundle), *end = face + bundle->face_count;
    uint32_t vertices = 0;
    for (uint16_t index = 0; face < end; face++, index++) {
        int32_t height = face_height(face, &eye);
        if (height < MIN_HEIGHT)
            continue;
        KEEP_IN_STEP();
        int32_t log_height = log2_rough((uint32_t)height);
        if (face_log_area(face) + log_height < least_log) {
            ++*specks;
            continue;
        }
        vertices |= face->vertices;
        next->face = face;
        next->log_height = (int16_t)log_height;
        KEEP_IN_STEP();
        next++->index = index;
    }
    *wanted = vertices;
    return next;
}

static NEVER_INLINE void draw_clipped(const face_pass_t *pass, sighting_t *seen, corner_t *corners)
{
    ring_t *ring = &seen->ring;
    uint32_t any = 0, all = OUT_ALL;
    for (int i = 0; i < ring->count; i++) {
        ring->corners[i] = &corners[seen->corners[i]];
        any |= ring->corners[i]->outside;
        all &= ring->corners[i]->outside;
    }
    if (all)
        return;
    if (seen->look->mip > 0)
        dress_find_texels(pass, seen);
    corner_t spare[CLIP_NEW_CORNERS];
    seen->is_clipped = true;
    if (ring_clip(ring, any, spare, &pass->frame->view) &&
        ring_may_show(pass->frame, ring, &seen->bounds, &seen->nearest))
        dress_face(pass, seen);
    seen->is_clipped = false;
}

/* ring_may_show, for a ring that has yet to be gathered. */
static BUSY NEVER_INLINE bool gather(const frame_t *frame, sighting_t *seen, corner_t *corners)
{
    const uint8_t *index = seen->corners, *end = index + seen->ring.count;
    corner_t **next = seen->ring.corners;
    extremes_t extremes = extremes_of(*next++ = &corners[*index++]);
    do {
        extremes_add(&extremes, *next++ = &corners[*index++]);
    } while (index < end);
    seen->nearest = extremes.nearest;
    return rect_may_show(frame, extremes_rect(&extremes), extremes.nearest, &seen->bounds);
}

/* The eye is about as high over a face that is turned full to it as that face is far. */
static bool are_all_specks(const bundle_t *bundle, int32_t least_log, int32_t nearest,
                           const view_t *view)
{
    return bundle->log_area * (1 << (LOG_BITS - PACK_AREA_BITS)) +
               log2_rough((uint32_t)nearest | 1) - view->log_z_scale <
           least_log;
}

BUSY int faces_draw(const face_pass_t *pass, const bundle_t *bundle, int32_t nearest)
{
    const frame_t *frame = pass->frame;
    front_t fronts[BUNDLE_MAX_FACES];
    uint32_t wanted;
    const int32_t least_log = dress_least_log(pass, nearest);
    if (are_all_specks(bundle, least_log, nearest, &frame->view))
        return bundle->face_count / 2;
    int specks = 0;
    prefetch(bundle, bundle->bytes);
    const front_t *end = find_fronts(fronts, bundle, frame->view.eye, least_log, &wanted, &specks);
    if (!wanted)
        return specks;
    corner_t corners[BUNDLE_MAX_VERTICES];
    sighting_t seen;
    seen.vertices = bundle_vertices(bundle);
    seen.is_clipped = false;
    const uint32_t outside = view_place_some(&frame->view, seen.vertices, wanted, corners);
    const uint8_t *indices = bundle_corners(bundle);
    for (const front_t *front = fronts; front < end; front++) {
        const pack_face_t *face = front->face;
        seen.corners = indices + face->first_corner;
        seen.ring.count = face->corner_count;
        bool is_inside = !(face->vertices & outside);
        if (is_inside && !gather(frame, &seen, corners))
            continue;
        seen.face = face;
        seen.look = &pass->looks[bundle->first_face + front->index];
        seen.log_height = front->log_height + frame->view.log_z_scale;
        if (is_inside)
            dress_face(pass, &seen);
        else
            draw_clipped(pass, &seen, corners);
    }
    return specks + (int)(end - fronts);
}
