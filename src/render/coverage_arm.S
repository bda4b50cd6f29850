/* coverage.c's coverage_take for 32-bit ARM, step for step. A compiler takes half as long again. */
#include "render/tuned.h"

#if TUNED_FOR_ARM

#define GAP_START 4
#define GAP_END 6
#define GAP_BYTES 8

coverage .req r0
outline  .req r1
y        .req r2
bottom   .req r3
rows     .req r4
span     .req r5
spare    .req r6
left     .req r7
right    .req r8
link     .req r9
gap      .req r10
start    .req r11
end      .req r12

.macro add_span from, to
    sub     lr, \to, \from
    strh    \from, [span], #2
    strh    y, [span], #2
    strh    lr, [span], #2
.endm

.macro next_row
    add     y, y, #1
    cmp     y, bottom
    bne     .Lrow
    b       .Ldone
.endm

    .syntax unified
    .arm
    .section .text.hot, "ax", %progbits
    .global coverage_take
    .type   coverage_take, %function
    .balign 32
coverage_take:
    push    {r4-r11, lr}
    ldr     rows, [coverage]
    ldr     spare, [coverage, #ARM_COVERAGE_SPARE]
    ldr     span, [coverage, #ARM_COVERAGE_NEXT_SPAN]
    add     outline, outline, y, lsl #3

.Lrow:
    ldmia   outline!, {left, right}
    add     link, rows, y, lsl #2
    mov     left, left, asr #16
    ldr     gap, [link]
    mov     right, right, asr #16
    ldrsh   end, [gap, #GAP_END]
    cmp     end, left
    bgt     .Lfound
.Lpass_gap:
    mov     link, gap
    ldr     gap, [gap]
    ldrsh   end, [gap, #GAP_END]
    cmp     end, left
    ble     .Lpass_gap
.Lfound:
    ldrsh   start, [gap, #GAP_START]
    cmp     start, left
    blt     .Lstarts_within
.Lfrom_its_start:
    cmp     start, right
    bge     .Lnext_row
    cmp     right, end
    bge     .Lwhole_gap
    strh    right, [gap, #GAP_START]
    add_span start, right
.Lnext_row:
    add     y, y, #1
    cmp     y, bottom
    bne     .Lrow
.Ldone:
    str     spare, [coverage, #ARM_COVERAGE_SPARE]
    str     span, [coverage, #ARM_COVERAGE_NEXT_SPAN]
    pop     {r4-r11, pc}

.Lwhole_gap:
    add_span start, end
    ldr     lr, [gap]
    str     spare, [gap]
    mov     spare, gap
    str     lr, [link]
    ldrsh   start, [lr, #GAP_START]
    mov     gap, lr
    cmp     start, right
    ldrshlt end, [gap, #GAP_END]
    blt     .Lfrom_its_start
    next_row

.Lstarts_within:
    cmp     left, right
    bge     .Lnext_row
    strh    left, [gap, #GAP_END]
    cmp     right, end
    blt     .Lsplit
    add_span left, end
    mov     link, gap
    ldr     gap, [gap]
    ldrsh   start, [gap, #GAP_START]
    cmp     start, right
    ldrshlt end, [gap, #GAP_END]
    blt     .Lfrom_its_start
    next_row

.Lsplit:
    movs    link, spare
    beq     .Lnew_gap
    ldr     spare, [link]
.Lhas_gap:
    ldr     start, [gap]
    orr     end, right, end, lsl #16
    str     link, [gap]
    stmia   link, {start, end}
    add_span left, right
    next_row

.Lnew_gap:
    ldr     link, [coverage, #ARM_COVERAGE_NEXT_GAP]
    add     lr, link, #GAP_BYTES
    str     lr, [coverage, #ARM_COVERAGE_NEXT_GAP]
    b       .Lhas_gap
    .size   coverage_take, . - coverage_take

#endif

    .section .note.GNU-stack, "", %progbits
