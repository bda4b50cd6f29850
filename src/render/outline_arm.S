/* outline.c's outline_trace_edges for 32-bit ARM, step for step. */
#include "render/tuned.h"

#if TUNED_FOR_ARM

#define ONE 0x10000
#define GROWTH 0x1000
#define SHORT_ACROSS (32 * ONE)
#define UNROLLED 8

rows    .req r0
next    .req r1
last    .req r2
from_x  .req r3
from_y  .req r4
to_x    .req r5
to_y    .req r6
lead    .req r7
count   .req r8
side    .req r9
across  .req r10
down    .req r11
/* r12 and lr are scratch, and so are from_x and from_y once an edge has been measured. */

    .syntax unified
    .arm
    .section .text.hot, "ax", %progbits
    .global outline_trace_edges
    .type   outline_trace_edges, %function
    .balign 32
outline_trace_edges:
    push    {r4-r11, lr}
    ldr     r2, [r1]
    mov     lead, #0
    add     last, r1, r2, lsl #2
    mov     side, next
.Lcorner:
    ldr     r12, [side, #4]!
    ldr     to_y, [r12, #ARM_CORNER_PICTURE + 4]
    add     count, to_y, #GROWTH
    tst     count, #ONE - 2 * GROWTH
    beq     .Ltouches
.Lnext_corner:
    cmp     side, last
    bne     .Lcorner
    push    {lead}
    ldr     to_x, [r12, #ARM_CORNER_PICTURE]

.Ledge:
    ldr     r12, [next, #4]!
    mov     from_x, to_x
    mov     from_y, to_y
    ldr     to_y, [r12, #ARM_CORNER_PICTURE + 4]
    ldr     to_x, [r12, #ARM_CORNER_PICTURE]
    add     count, to_y, #GROWTH
    /* lead and count become the two ends' y, once the edge is lifted. */
    subs    across, to_x, from_x
    add     lead, from_y, #GROWTH
    subgt   lead, lead, #2 * GROWTH
    subgt   count, count, #2 * GROWTH
    mov     r12, lead, asr #16
    rsbs    lr, r12, count, asr #16
    beq     .Lnext
    sub     down, to_y, from_y
    addgt   from_x, from_x, #ONE + GROWTH
    addgt   side, rows, #8 + 4
    bgt     .Lmeasured
    add     from_x, to_x, #ONE - GROWTH
    add     side, rows, #8
    mov     lead, count
    mov     r12, count, asr #16
    rsb     lr, lr, #0
    rsb     across, across, #0
    rsb     down, down, #0

.Lmeasured:
    mov     count, lr
    add     side, side, r12, lsl #3
    rsb     lead, lead, r12, lsl #16
    add     lead, lead, #ONE

    /* The reciprocal of `down`, in lr, and its leading zeros, in from_y. */
    clz     from_y, down
    mov     down, down, lsl from_y
    ldr     lr, .Lseeds
    mov     r12, down, lsr #21
    add     lr, lr, r12, lsl #1
.Lseeds_base:
    ldrh    lr, [pc, lr]
    add     r12, across, #SHORT_ACROSS
    cmp     r12, #2 * SHORT_ACROSS
    mov     lr, lr, lsl #14
    bhi     .Lrefine
.Lhas_inverse:
    cmp     count, #1
    beq     .Lone_row
    mov     across, across, lsl #2
    smull   r12, across, lr, across
    rsb     from_y, from_y, #15
    mov     across, across, asr from_y
    smull   r12, lr, lead, across
    add     from_x, from_x, r12, lsr #16
    add     from_x, from_x, lr, lsl #16
    rsb     r12, count, #0
    and     r12, r12, #UNROLLED - 1
    add     pc, pc, r12, lsl #3
    nop
.Lrows:
    .rept   UNROLLED
    str     from_x, [side], #8
    add     from_x, from_x, across
    .endr
    subs    count, count, #UNROLLED
    bgt     .Lrows
.Lnext:
    cmp     next, last
    bne     .Ledge
.Ldone:
    pop     {r0, r4-r11, pc}

.Ltouches:
    ldr     to_x, [r12, #ARM_CORNER_PICTURE]
    mov     count, count, asr #16
    add     count, rows, count, lsl #3
    add     across, to_x, #ONE - GROWTH
    add     down, to_x, #ONE + GROWTH
    stmia   count, {across, down}
    mov     lead, #1
    b       .Lnext_corner

.Lone_row:
    mov     lead, lead, lsl from_y
    umull   r12, lead, lr, lead
    mov     across, across, lsl #3
    smull   r12, lr, across, lead
    add     from_x, from_x, lr
    str     from_x, [side]
    cmp     next, last
    bne     .Ledge
    b       .Ldone

.Lrefine:
    mov     lr, lr, lsr #14
    umull   down, r12, lr, down
    mov     lr, lr, lsl #14
    mov     down, down, lsr #15
    orr     down, down, r12, lsl #17
    smull   r12, down, lr, down
    sub     lr, lr, down
    b       .Lhas_inverse

/* Less the 1,024 seeds that the top bit of a slice stands for. */
.Lseeds:
    .word   reciprocal_seeds - 2048 - (.Lseeds_base + 8)
    .size   outline_trace_edges, . - outline_trace_edges

#endif

    .section .note.GNU-stack, "", %progbits
