#include "render/moving_patches.h"

/* A mover's plane is taken to lie this much further back, so that where it is flush with the level,
 * the level shows and the two do not flicker. */
#define SET_BACK (1 << (VIEW_BITS - 5))
#define SET_BACK_SHIFT 11 /* and by this share of the eye's height over it */

static pack_face_t face_in_world(const moving_patches_t *moving, const view_t *view_at_rest,
                                 pack_face_t face)
{
    const int32_t height = face_height(&face, &view_at_rest->eye);
    const vec3_t normal = placement_direction(&moving->placement,
                                              vec3(face.normal[0], face.normal[1], face.normal[2]));
    for (int i = 0; i < 3; i++)
        face.normal[i] = (int16_t)normal.axis[i];
    face.distance += face_height(&face, &moving->world_view->eye) - height;
    return face;
}

void moving_patches_take(moving_patches_t *moving, frame_t *frame, const patch_t *patch,
                         const ring_t *ring, bool is_veil)
{
    moving->top = int_min(moving->top, patch->spans->y);
    moving->bottom = int_max(moving->bottom, patch->spans_end[-1].y + 1);
    frame->coverage.next_span = patch->spans;
    if (moving->count == MOVING_PATCHES_MAX || patch_is_window(patch))
        return;
    moving_patch_t *item = &moving->items[moving->count++];
    item->patch = *patch;
    item->face = face_in_world(moving, &frame->view, *patch->face);
    item->slope = slope_of(moving->world_view, &item->face, ring);
    item->slope.height += SET_BACK + (item->slope.height >> SET_BACK_SHIFT);
    item->span_count = 0;
    item->mover = moving->mover;
    item->is_veil = is_veil;

    layer_t *layer = &frame->layers[is_veil ? LAYER_VEILS : LAYER_SOLID];
    const span_t *spans = patch->spans, *end = patch->spans_end;
    if (layer_may_touch(layer,
                        (pixel_rect_t){patch->left, spans->y, patch->right, end[-1].y + 1})) {
        end = layer_contest(layer, spans, end, &item->slope, true, patch->spans_end);
        spans = patch->spans_end;
    }
    layer_add(layer, spans, end, &item->slope);
}

static moving_patch_t *owner_of(moving_patches_t *moving, const sliver_t *sliver)
{
    return moving->items + ((const moving_patch_t *)sliver->slope - moving->items);
}

/* Sorts the slivers into spans, patch by patch: one pass counts them, and the next places them. */
static void gather_spans(moving_patches_t *moving, frame_t *frame)
{
    const layer_t *layers = frame->layers;
    for (const layer_t *layer = layers; layer < layers + LAYER_COUNT; layer++)
        for (int y = layer->top; y < layer->bottom; y++)
            for (const sliver_t *sliver = layer->rows[y]; sliver; sliver = sliver->next)
                owner_of(moving, sliver)->span_count++;
    for (moving_patch_t *item = moving->items; item < moving->items + moving->count; item++) {
        item->patch.spans = item->patch.spans_end = frame->coverage.next_span;
        item->patch.face = &item->face;
        frame->coverage.next_span += item->span_count;
        moving->was_hidden[item->mover] &= item->span_count == 0;
    }
    for (const layer_t *layer = layers; layer < layers + LAYER_COUNT; layer++)
        for (int y = layer->top; y < layer->bottom; y++)
            for (const sliver_t *sliver = layer->rows[y]; sliver; sliver = sliver->next)
                *owner_of(moving, sliver)->patch.spans_end++ = (span_t){
                    (uint16_t)sliver->start, (uint16_t)y, (uint16_t)(sliver->end - sliver->start)};
}

/* It is drawn before the level's own, which are more often the nearer. */
static void finish_veil(moving_patch_t *item, frame_t *frame, veils_t *veils)
{
    patch_t patch = item->patch;
    patch.spans = frame->coverage.next_span;
    patch.spans_end = layer_contest(&frame->layers[LAYER_SOLID], item->patch.spans,
                                    item->patch.spans_end, &item->slope, false, patch.spans);
    frame->coverage.next_span = patch.spans_end;
    if (patch.spans_end > patch.spans)
        veils_take(veils, frame, &patch);
}

void moving_patches_finish(moving_patches_t *moving, crew_t *crew, veils_t *veils)
{
    frame_t *frame = crew->frame;
    gather_spans(moving, frame);
    for (moving_patch_t *item = moving->items; item < moving->items + moving->count; item++)
        if (item->is_veil && item->span_count > 0)
            finish_veil(item, frame, veils);
    /* The crew uses again the room of the spans that it has filled, which lie among others here. */
    span_t *const end_of_all = frame->coverage.next_span;
    for (const moving_patch_t *item = moving->items; item < moving->items + moving->count; item++) {
        if (item->is_veil || item->span_count == 0)
            continue;
        *frame->next_patch = item->patch;
        crew_take(crew, frame->next_patch);
    }
    frame->coverage.next_span = end_of_all;
}
