#include "render/moving_patches.h"

static pack_face_t face_in_world(const placement_t *placement, const frame_t *frame,
                                 pack_face_t face)
{
    const int32_t height = face_height(&face, &frame->view.eye);
    const vec3_t normal =
        placement_direction(placement, vec3(face.normal[0], face.normal[1], face.normal[2]));
    for (int i = 0; i < 3; i++)
        face.normal[i] = (int16_t)normal.axis[i];
    face.distance += face_height(&face, &frame->world_view.eye) - height;
    return face;
}

void moving_patches_take(const moving_patches_t *moving, frame_t *frame, const patch_t *patch,
                         const ring_t *ring, bool is_veil)
{
    moving_patch_t *item = &moving->items[frame->claims.count];
    if (!patch_claim(frame, patch, ring, is_veil))
        return;
    item->patch = *patch;
    item->face = face_in_world(moving->placement, frame, *patch->face);
}

void moving_patches_finish(const moving_patches_t *moving, crew_t *crew, veils_t *veils)
{
    frame_t *frame = crew->frame;
    claims_settle(&frame->claims);
    /* The crew uses again the room of the spans that it has filled, which lie among others here. */
    span_t *const end_of_all = frame->coverage.next_span;
    for (int i = 0; i < frame->claims.count; i++) {
        const claim_t *claim = &frame->claims.items[i];
        if (claim->spans == claim->spans_end)
            continue;
        patch_t *patch = frame->next_patch;
        *patch = moving->items[i].patch;
        patch->face = &moving->items[i].face;
        patch->spans = claim->spans;
        patch->spans_end = claim->spans_end;
        /* A veil is drawn before the level's own, which are more often the nearer. */
        if (claim->is_veil)
            veils_take(veils, frame, patch);
        else
            crew_take(crew, patch);
    }
    frame->coverage.next_span = end_of_all;
}
