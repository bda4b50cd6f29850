/* The movers' share of a picture. They are laid out first, into rows of slivers that each know
 * their depth. A patch of the level that meets a sliver then contests it, and the farther of the
 * two gives way. So they may pass through each other, and each pixel is still written once. */
#ifndef RENDER_LAYER_H
#define RENDER_LAYER_H

#include "render/clip.h"
#include "render/coverage.h"
#include "render/mapping.h"
#include "render/pack.h"

#define LAYER_BANDS 32

/* How near a plane is at a pixel: `nearness` over `height`. The range of its polygon's depth
 * settles most contests without that. */
typedef struct {
    int32_t nearest, farthest;
    ramp_t nearness;
    int32_t height;
} slope_t;

#define SLOPE_OF_SKY ((slope_t){.nearest = INT32_MAX, .farthest = INT32_MAX})

typedef struct sliver {
    struct sliver *next;
    const slope_t *slope; /* which also says whose it is */
    int16_t start, end;
} sliver_t;

typedef struct {
    sliver_t **rows;       /* each in order, from the left */
    uint32_t *row_columns; /* for each row, the bands of columns that have been used */
    sliver_t *slivers, *next_sliver, *spare;
    int top, bottom; /* of the rows that have been used */
    int band_shift;
    uint32_t columns[LAYER_BANDS]; /* for each band of rows, the bands of columns that have */
} layer_t;

bool layer_create(layer_t *layer, arena_t *memory, int width, int height);
void layer_clear(layer_t *layer);

slope_t slope_of(const view_t *view, const pack_face_t *face, const ring_t *ring);

static inline bool layer_is_empty(const layer_t *layer)
{
    return layer->top >= layer->bottom;
}

bool layer_may_touch(const layer_t *layer, pixel_rect_t rect);

/* The first of some spans that may touch the layer, or `end`. */
span_t *layer_first_touching(const layer_t *layer, span_t *spans, const span_t *end);

/* Writes the parts of some spans that are nearer than the layer to `won`, and gives their end. With
 * `takes`, the layer loses those pixels. */
span_t *layer_contest(layer_t *layer, const span_t *spans, const span_t *end, const slope_t *slope,
                      bool takes, span_t *won);

/* For spans that have won their contest. `slope` must last as long as they do. */
void layer_add(layer_t *layer, const span_t *spans, const span_t *end, const slope_t *slope);

#endif
