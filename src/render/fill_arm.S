/* fill.c's span loop for 32-bit ARM, step for step and with the same pixels. It keeps everything in
 * registers, which a compiler does not manage, and on ARMv6 finds a texel in two instructions.
 * NEON, where there is any, finds eight at once. */
#include "render/fill_job.h"

#if TUNED_FOR_ARM

/* A copy of the fill_job_t is on top of the stack, with two pairs of constants after it. */
#define JOB_PITCH 12
#define JOB_LAST 16
#define JOB_SPANS 24
#define JOB_ROWS 32
#define JOB_HAS_LONG_RUNS 36
#define JOB_TEXELS 40
#define JOB_SHARES 44
#define JOB_AT 48
#define LANE_CONSTANTS 72
#define LONG_LANE_CONSTANTS 80
#define FRAME_BYTES 92

pixels   .req r0
left     .req r1
nearness .req r2
u        .req r3
v        .req r4
place    .req r5
texels   .req r6
strides  .req r7
back     .req r8  /* the step, negated; r8 to r11 are scratch between runs */
slice    .req r12
seeds    .req lr

/* The packed place of the texel that nearness, u and v stand for. A seed is above 2^15, so read as
 * signed it is 2^16 too small, which the multiply's addend makes good. */
.macro divide result
    clz     r8, nearness
    and     r9, slice, nearness, lsl r8
    add     r9, seeds, r9, lsr #20
    ldrsh   r9, [r9]
    mov     r10, u, lsl r8
    mov     r11, v, lsl r8
    smlawb  r10, r10, r9, r10
    smlawb  r11, r11, r9, r11
#if __ARM_ARCH >= 6
    ldr     r9, [sp, #JOB_LAST] /* both, packed as a place is */
    usat    r10, #15, r10, asr #TEXEL_BITS - 8
    usat    r11, #15, r11, asr #TEXEL_BITS - 8
    pkhbt   r10, r10, r11, lsl #16
    usub16  r11, r10, r9
    sel     \result, r9, r10
#else
    ldrd    r8, r9, [sp, #JOB_LAST]
    cmp     r10, r8
    bichi   r10, r8, r10, asr #31
    cmp     r11, r9
    bichi   r11, r9, r11, asr #31
    mov     r11, r11, lsr #TEXEL_BITS - 8
    mov     r11, r11, lsl #16
    orr     \result, r11, r10, lsr #TEXEL_BITS - 8
#endif
.endm

#if __ARM_ARCH >= 6

.macro copy_pixel
    uxtb16  r9, place, ror #8
    smlad   r9, r9, strides, texels
    sub     place, place, back
    ldrh    r9, [r9]
    strh    r9, [pixels], #2
.endm

/* Interleaved, so that neither waits for its multiply or its load. */
.macro copy_two_pixels
    uxtb16  r9, place, ror #8
    sub     place, place, back
    smlad   r9, r9, strides, texels
    uxtb16  r10, place, ror #8
    smlad   r10, r10, strides, texels
    ldrh    r9, [r9]
    sub     place, place, back
    ldrh    r10, [r10]
    strh    r9, [pixels], #2
    strh    r10, [pixels], #2
.endm

#else

.macro copy_pixel
    and     r9, r10, place, lsr #8
    smlabb  r11, r9, strides, texels
    smlatt  r11, r9, strides, r11
    ldrh    r9, [r11]
    sub     place, place, back
    strh    r9, [pixels], #2
.endm

.macro copy_two_pixels
    copy_pixel
    copy_pixel
.endm

#endif

#if defined(__ARM_NEON)

/* q0 and q1 hold u and v for eight pixels, and q2 and q3 step them. q8 counts from 0 to 7, d18 is
 * the pitch and q10 the texels. */
.macro copy_run shift
    add     r9, back, #0x8000 /* the lower lane's borrow goes back to the upper */
    mov     r9, r9, lsr #16
    mov     r10, place, lsr #16
    vdup.16 q0, place
    vdup.16 q1, r10
    vdup.16 q2, back
    vdup.16 q3, r9
    sub     place, place, back, lsl #\shift
    vmls.i16 q0, q2, q8
    vmls.i16 q1, q3, q8
    vshl.i16 q2, q2, #3
    vshl.i16 q3, q3, #3
    .set    done, 0
    .rept   1 << (\shift - 3)
    vshrn.i16 d19, q1, #8
    vshr.u16 q11, q0, #8
    vmlal.u8 q11, d19, d18
    .set    done, done + 8
    .if     done < (1 << \shift)
    vsub.i16 q0, q0, q2
    vsub.i16 q1, q1, q3
    .endif
    vadd.i16 q11, q11, q11
    vaddw.u16 q12, q10, d22
    vaddw.u16 q13, q10, d23
    vmov    r8, r9, d24
    vmov    r10, r11, d26
    vld1.16 {d28[0]}, [r8]
    vld1.16 {d29[0]}, [r10]
    vld1.16 {d28[1]}, [r9]
    vmov    r8, r9, d25
    vld1.16 {d29[1]}, [r11]
    vmov    r10, r11, d27
    vld1.16 {d28[2]}, [r8]
    vld1.16 {d29[2]}, [r10]
    vld1.16 {d28[3]}, [r9]
    vld1.16 {d29[3]}, [r11]
    vst1.16 {q14}, [pixels]!
    .endr
.endm

#else

.macro copy_run shift
#if __ARM_ARCH < 6
    ldr     r10, .Lwhole_parts
#endif
    .rept   1 << (\shift - 1)
    copy_two_pixels
    .endr
.endm

#endif

.macro run shift, constants
    ldmia   sp, {r8-r10}
    add     nearness, nearness, r8, lsl #\shift
    add     u, u, r9, lsl #\shift
    add     v, v, r10, lsl #\shift
    divide  r8
    ldrd    r10, r11, [sp, #\constants]
    sub     back, place, r8
    add     back, back, r10
    and     back, r11, back, lsr #\shift
    sub     back, back, r10, lsr #\shift
    copy_run \shift
    subs    left, left, #1 << \shift
.endm

    .syntax unified
    .arm
    .section .text.hot, "ax", %progbits
    .global fill_spans_tuned
    .type   fill_spans_tuned, %function
    .balign 32
fill_spans_tuned:
    push    {r4-r11, lr}
    sub     sp, sp, #FRAME_BYTES
    mov     r12, sp
    ldmia   r0!, {r1-r9}
    stmia   r12!, {r1-r9}
    ldmia   r0, {r1-r9}
    adr     r0, .Lconstants
    ldmia   r0, {r10, r11}
    stmia   r12!, {r1-r11}
    ldr     r11, .Llong_lanes
    stmia   r12, {r10, r11}
    ldrd    r2, r3, [r0, #8]
    mov     slice, r2
    add     seeds, r0, r3
    ldr     texels, [sp, #JOB_TEXELS]
    ldr     strides, [sp, #JOB_PITCH]
    mov     strides, strides, lsl #17
    orr     strides, strides, #2
#if __ARM_ARCH >= 6
    ldrd    r2, r3, [sp, #JOB_LAST]
    mov     r2, r2, lsr #TEXEL_BITS - 8
    orr     r2, r2, r3, lsl #24 - TEXEL_BITS
    str     r2, [sp, #JOB_LAST]
#endif
#if defined(__ARM_NEON)
    add     r0, r0, #.Lcounting - .Lconstants
    vld1.16 {q8}, [r0]
    ldr     r0, [sp, #JOB_PITCH]
    vdup.8  d18, r0
    vdup.32 q10, texels
#endif
    b       .Lspan

    .balign 8
.Lconstants:
    .word   0x80008000 /* keeps a difference positive in both lanes */
    .word   0x0fff0fff /* what is left of the lanes after dividing by RUN */
    .word   0x7fe00000 /* the bits that pick a seed */
    .word   reciprocal_seeds - .Lconstants
.Lwhole_parts:
    .word   0x00ff00ff
.Llong_lanes:
    .word   0x07ff07ff
#if defined(__ARM_NEON)
.Lcounting:
    .hword  0, 1, 2, 3, 4, 5, 6, 7
#endif

.Ldone:
    add     sp, sp, #FRAME_BYTES
    pop     {r4-r11, pc}

/* `left` is kept a run short, so that a subtraction tells whether there is another. */
.Llong_run:
    run     LONG_RUN_SHIFT, LONG_LANE_CONSTANTS
    bge     .Llong_run
    adds    left, left, #LONG_RUN - RUN
    blt     .Ltail

.Lrun:
    run     RUN_SHIFT, LANE_CONSTANTS
    bge     .Lrun

.Ltail:
    adds    left, left, #RUN
    beq     1f
    ldmia   sp, {r8-r10}
    mla     nearness, r8, left, nearness
    mla     u, r9, left, u
    mla     v, r10, left, v
    divide  r8
    ldr     r9, [sp, #JOB_SHARES]
    sub     r8, place, r8
    ldr     r9, [r9, left, lsl #2]
    smulwt  r10, r9, r8
    smulwb  r8, r9, r8
    add     back, r8, r10, lsl #16
1:  rsb     left, left, #RUN - 1
#if __ARM_ARCH >= 6
    add     left, left, left, lsl #2
    add     pc, pc, left, lsl #2 /* five instructions a pixel */
#else
    ldr     r10, .Lwhole_parts
    add     left, left, left, lsl #1
    add     pc, pc, left, lsl #3 /* six */
#endif
    nop
    .rept   RUN
    copy_pixel
    .endr

.Lspan:
    ldrd    r8, r9, [sp, #JOB_SPANS]
    cmp     r8, r9
    beq     .Ldone
    ldrh    r10, [r8], #2 /* x */
    ldrh    r11, [r8], #2 /* y */
    ldrh    left, [r8], #2
    str     r8, [sp, #JOB_SPANS]
    ldr     r8, [sp, #JOB_ROWS]
    add     r5, sp, #JOB_AT
    ldr     pixels, [r8, r11, lsl #2]
    ldmia   r5, {r2-r5, r8, r9}
    add     pixels, pixels, r10, lsl #1
    mla     nearness, r5, r11, nearness
    mla     u, r8, r11, u
    mla     v, r9, r11, v
    ldmia   sp, {r5, r8, r9}
    mla     nearness, r5, r10, nearness
    mla     u, r8, r10, u
    mla     v, r9, r10, v
    divide  place
    subs    left, left, #RUN + 1
    blt     .Ltail
    ldr     r8, [sp, #JOB_HAS_LONG_RUNS]
    cmp     r8, #1
    cmpge   left, #LONG_RUN - RUN
    blt     .Lrun
    sub     left, left, #LONG_RUN - RUN
    b       .Llong_run
    .size   fill_spans_tuned, . - fill_spans_tuned

#endif

    .section .note.GNU-stack, "", %progbits
