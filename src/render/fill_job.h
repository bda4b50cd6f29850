/* What a span loop needs to know, laid out for the C one and for those in assembly alike. */
#ifndef RENDER_FILL_JOB_H
#define RENDER_FILL_JOB_H

#if defined(__arm__) && defined(__ARM_FEATURE_DSP) && defined(__ARMEL__) && __ARM_ARCH_ISA_ARM
#define FILL_HAS_ARM 1
#else
#define FILL_HAS_ARM 0
#endif

#if defined(__AARCH64EL__) && defined(__ARM_NEON) && defined(__LP64__)
#define FILL_HAS_AARCH64 1
#else
#define FILL_HAS_AARCH64 0
#endif

#if defined(__MIPSEL__) && defined(_ABIO32) && __mips_isa_rev >= 2 && __mips_isa_rev < 6
#define FILL_HAS_MIPS 1
#else
#define FILL_HAS_MIPS 0
#endif

#define RUN_SHIFT 4
#define RUN (1 << RUN_SHIFT) /* pixels between two true divisions for perspective */
#define TEXEL_BITS 22        /* of fraction, after a division */

#ifndef __ASSEMBLER__

#include "render/patch.h"

typedef struct {
    uint32_t across[3]; /* of nearness, u and v */
    uint32_t pitch;     /* of the texels */
    uint32_t last[2];   /* the largest u and v */
    const span_t *spans, *spans_end;
    pixel_t *pixels;
    ptrdiff_t row_bytes;
    const pixel_t *texels;
    const int32_t *shares; /* 2^16 / n, rounded down */
    uint32_t at[3], down[3];
    const uint16_t *seeds; /* reciprocal_seeds */
} fill_job_t;

void fill_spans_tuned(const fill_job_t *job);

#endif
#endif
