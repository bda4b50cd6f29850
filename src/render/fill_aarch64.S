/* fill.c's span loop for AArch64, step for step and with the same pixels. NEON carries u, v and
 * nearness through the division together; the texels are fetched two to a register. */
#include "render/fill_job.h"

#if TUNED_FOR_AARCH64

#define JOB_PITCH 12
#define JOB_LAST 16
#define JOB_SPANS 24
#define JOB_ROWS 40
#define JOB_TEXELS 56
#define JOB_AT 72
#define JOB_DOWN 84

pixels    .req x0
left      .req w1
span      .req x2
spans_end .req x3
rows      .req x4
has_long_runs .req x5
texels    .req x6
shares    .req x7
seeds     .req x8
strides   .req x9
place     .req w10
places    .req x10
back      .req w11 /* the step, negated */
backs     .req x11
wholes    .req x12
bias      .req w13

/* Lanes 0 to 2 are u, v and nearness. */
ramps     .req v0
across    .req v1
down      .req v2
at        .req v3
across_run .req v4
last      .req v5
zero      .req v6
across_long_run .req v7

.macro divide result
    clz     v16.4s, ramps.4s
    dup     v16.4s, v16.s[2]
    ushl    v16.4s, ramps.4s, v16.4s
    umov    w14, v16.s[2]
    ubfx    w14, w14, #21, #10
    ldr     h17, [seeds, x14, lsl #1]
    shl     v17.2s, v17.2s, #15
    sqdmulh v16.2s, v16.2s, v17.s[0]
    smax    v16.2s, v16.2s, zero.2s
    smin    v16.2s, v16.2s, last.2s
    shrn    v16.4h, v16.4s, #TEXEL_BITS - 8
    fmov    \result, s16
.endm

.macro begin_pairs
    sub     w14, place, back
    orr     places, places, x14, lsl #32
    sxtw    x14, back
    add     backs, x14, x14, lsl #32
.endm

/* What the lower product spills stays below the upper's index. */
.macro fetch_pair xlow, wlow, xhigh, whigh
    and     \xhigh, wholes, places, lsr #8
    mul     \xhigh, \xhigh, strides
    sub     places, places, backs, lsl #1
    lsr     \wlow, \whigh, #16
    lsr     \xhigh, \xhigh, #48
    ldrh    \wlow, [texels, \xlow, lsl #1]
    ldrh    \whigh, [texels, \xhigh, lsl #1]
.endm

.macro copy_four
    fetch_pair x14, w14, x15, w15
    fetch_pair x16, w16, x17, w17
    orr     w14, w14, w15, lsl #16
    orr     w16, w16, w17, lsl #16
    stp     w14, w16, [pixels], #8
.endm

.macro run shift, across_it
    add     ramps.4s, ramps.4s, \across_it\().4s
    divide  back
    sub     back, place, back
    add     back, back, bias
    lsr     back, back, #\shift
    and     back, back, #(0xffff >> \shift) * 0x10001
    sub     back, back, bias, lsr #\shift
    begin_pairs
    .rept   1 << (\shift - 2)
    copy_four
    .endr
    mov     place, place
    subs    left, left, #1 << \shift
.endm

.macro load_ramps to, offset
    ldur    q16, [x0, #\offset]
    ext     \to\().16b, v16.16b, v16.16b, #4
    mov     \to\().s[2], v16.s[0]
.endm

    .text
    .global fill_spans_tuned
    .type   fill_spans_tuned, %function
    .balign 32
fill_spans_tuned:
    load_ramps across, 0
    load_ramps at, JOB_AT
    ldur    q16, [x0, #JOB_DOWN - 4]
    ext     down.16b, v16.16b, v16.16b, #8
    mov     down.s[2], v16.s[1]
    shl     across_run.4s, across.4s, #RUN_SHIFT
    shl     across_long_run.4s, across.4s, #LONG_RUN_SHIFT
    ldr     d5, [x0, #JOB_LAST]
    movi    zero.4s, #0
    ldp     span, spans_end, [x0, #JOB_SPANS]
    ldp     rows, has_long_runs, [x0, #JOB_ROWS]
    ldp     texels, shares, [x0, #JOB_TEXELS]
    ldr     w9, [x0, #JOB_PITCH]
    orr     strides, strides, #1 << 16
    adrp    seeds, reciprocal_seeds
    add     seeds, seeds, :lo12:reciprocal_seeds
    mov     wholes, #0x00ff00ff00ff00ff
    mov     bias, #0x80008000
    cmp     span, spans_end
    b.ne    .Lspan
    ret

.Lspan:
    ldrh    w15, [span, #2] /* y */
    ldrh    left, [span, #4]
    ldrh    w14, [span], #6 /* x */
    ldr     pixels, [rows, x15, lsl #3]
    add     pixels, pixels, x14, lsl #1
    dup     v16.4s, w14
    dup     v17.4s, w15
    mov     ramps.16b, at.16b
    mla     ramps.4s, across.4s, v16.4s
    mla     ramps.4s, down.4s, v17.4s
    divide  place
    subs    left, left, #RUN + 1
    b.lt    .Ltail
    cbz     has_long_runs, .Lrun
    subs    left, left, #LONG_RUN - RUN
    b.lt    .Lshort_runs

.Llong_run:
    run     LONG_RUN_SHIFT, across_long_run
    b.ge    .Llong_run
.Lshort_runs:
    adds    left, left, #LONG_RUN - RUN
    b.lt    .Ltail

.Lrun:
    run     RUN_SHIFT, across_run
    b.ge    .Lrun

.Ltail:
    adds    left, left, #RUN
    b.eq    .Llast_pixel
    dup     v16.4s, left
    mla     ramps.4s, across.4s, v16.4s
    divide  back
    ldr     w15, [shares, x1, lsl #2]
    sub     back, place, back
    asr     w14, back, #16
    sxth    back, back
    mul     w14, w14, w15
    mul     back, back, w15
    and     w14, w14, #0xffff0000
    add     back, w14, back, asr #16
    begin_pairs
    add     left, left, #1
    tbz     left, #4, 1f
    copy_four
    copy_four
    b       2f
1:  tbz     left, #3, 3f
2:  copy_four
    copy_four
3:  tbz     left, #2, 4f
    copy_four
4:  tbz     left, #1, 5f
    fetch_pair x14, w14, x15, w15
    orr     w14, w14, w15, lsl #16
    str     w14, [pixels], #4
5:  tbz     left, #0, .Lnext
.Llast_pixel:
    and     w14, w12, place, lsr #8
    mul     w14, w14, w9
    lsr     w14, w14, #16
    ldrh    w14, [texels, x14, lsl #1]
    strh    w14, [pixels]
.Lnext:
    cmp     span, spans_end
    b.ne    .Lspan
    ret
    .size   fill_spans_tuned, . - fill_spans_tuned

#endif

    .section .note.GNU-stack, "", %progbits
