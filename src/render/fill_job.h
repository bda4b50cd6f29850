/* What a span loop needs to know, laid out for the C one and for those in assembly alike. */
#ifndef RENDER_FILL_JOB_H
#define RENDER_FILL_JOB_H

#include "render/tuned.h"

#define RUN_SHIFT 4
#define RUN (1 << RUN_SHIFT) /* pixels between two true divisions for perspective */
#define LONG_RUN_SHIFT 5
#define LONG_RUN (1 << LONG_RUN_SHIFT) /* likewise, where perspective is mild */
#define TEXEL_BITS 22                  /* of fraction, after a division */

#ifndef __ASSEMBLER__

#include "render/patch.h"

typedef struct {
    uint32_t across[3]; /* of nearness, u and v */
    uint32_t pitch;     /* of the texels */
    uint32_t last[2];   /* the largest u and v */
    const span_t *spans, *spans_end;
    pixel_t *const *rows;
    size_t has_long_runs;
    const pixel_t *texels;
    const int32_t *shares; /* 2^16 / n, rounded down */
    uint32_t at[3], down[3];
    const uint16_t *seeds; /* reciprocal_seeds */
} fill_job_t;

void fill_spans_tuned(const fill_job_t *job);

#endif
#endif
