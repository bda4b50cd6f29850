#include "render/veils.h"

#include "render/fill.h"

/* Texels are copied into a few rows of scratch by the usual loop, and sifted from there. */
#define SCRATCH_ROWS 4

bool veils_create(veils_t *veils, arena_t *memory, int width, int height)
{
    *veils = (veils_t){
        .patches = ARENA_NEW(memory, patch_t, VEILS_MAX),
        .scratch = ARENA_NEW(memory, pixel_t, (size_t)width * SCRATCH_ROWS),
        .scratch_rows = ARENA_NEW(memory, pixel_t *, (size_t)height),
    };
    if (!veils->patches || !veils->scratch || !veils->scratch_rows)
        return false;
    for (int y = 0; y < height; y++)
        veils->scratch_rows[y] = veils->scratch + (ptrdiff_t)(y % SCRATCH_ROWS) * width;
    return true;
}

void veils_begin(veils_t *veils, const frame_t *frame)
{
    veils->count = 0;
    veils->spans_left = frame->view.width * frame->view.height;
}

void veils_take(veils_t *veils, frame_t *frame, const patch_t *patch)
{
    const int spans = (int)(patch->spans_end - patch->spans);
    if (veils->count == VEILS_MAX || spans > veils->spans_left) {
        frame->coverage.next_span = patch->spans;
        return;
    }
    veils->spans_left -= spans;
    veils->patches[veils->count++] = *patch;
}

/* Each run of texels that show is a span of its own, as far as depth goes. */
static void add_depth(const crew_t *crew, patch_t part, const pixel_t *texels, uint32_t regions)
{
    span_t runs[CANVAS_MAX_SIDE / 2 + 1];
    const span_t span = *part.spans;
    part.spans = part.spans_end = runs;
    for (int x = span.x, end = span.x + span.count; x < end; x++) {
        const int start = x;
        while (x < end && texels[x] != TEXEL_CLEAR)
            x++;
        if (x > start)
            *part.spans_end++ = (span_t){(uint16_t)start, span.y, (uint16_t)(x - start)};
    }
    if (part.spans_end > runs)
        depth_add_patch(crew->depth, &crew->frame->world_view, &part, regions);
}

static void sift(const veils_t *veils, const crew_t *crew, patch_t part, uint32_t regions)
{
    for (; part.spans < part.spans_end; part.spans++) {
        const span_t span = *part.spans;
        const pixel_t *texels = veils->scratch_rows[span.y];
        pixel_t *pixels = crew->rows[span.y];
        for (int x = span.x, end = span.x + span.count; x < end; x++)
            if (texels[x] != TEXEL_CLEAR)
                pixels[x] = texels[x];
        if (regions)
            add_depth(crew, part, texels, regions);
    }
}

void veils_draw(const veils_t *veils, const crew_t *crew)
{
    for (const patch_t *patch = veils->patches + veils->count; patch > veils->patches;) {
        patch--;
        const uint32_t regions = depth_regions_hidden_by(crew->depth, patch);
        crew_paint(crew, patch);
        patch_t part = *patch;
        for (; part.spans < patch->spans_end; part.spans = part.spans_end) {
            for (part.spans_end = part.spans; part.spans_end < patch->spans_end &&
                                              part.spans_end->y < part.spans->y + SCRATCH_ROWS;)
                part.spans_end++;
            fill_patch(&part, veils->scratch_rows, crew->portable);
            sift(veils, crew, part, regions);
        }
    }
}
