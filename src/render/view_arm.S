/* view.c's view_place_some for 32-bit ARM, step for step. It loads a row of the view at once, which
 * a compiler does not. */
#include "render/tuned.h"

#if TUNED_FOR_ARM

view    .req r0
points  .req r1
wanted  .req r2
corners .req r3
x       .req r4 /* of the world; then, like r7 to r9, scratch */
y       .req r5
z       .req r6
seen_x  .req r10
seen_y  .req r11
seen_z  .req r12

#define OUTSIDE 0 /* on the stack */

/* lr steps through the rows. */
.macro transform result, row
    ldmia   lr!, {r7-r9}
    smull   r7, \result, x, r7
    smlal   r7, \result, y, r8
    ldr     r8, [view, #ARM_VIEW_OFFSETS + 4 * \row]
    smlal   r7, \result, z, r9
    add     \result, \result, r8
.endm

    .syntax unified
    .arm
    .section .text.hot, "ax", %progbits
    .global view_place_some
    .type   view_place_some, %function
    .balign 32
view_place_some:
    mov     r12, #0
    push    {r4-r11, lr}
    push    {r12}

/* Vertex n is picked by bit 31 - n. */
.Lvertex:
    clz     r7, wanted
    mov     lr, view
    add     r7, r7, r7, lsl #1
    add     r7, points, r7, lsl #2
    ldmia   r7, {x, y, z}
    transform seen_x, 0
    transform seen_y, 1
    transform seen_z, 2
    clz     r7, wanted
    mov     r8, #0x80000000
    add     lr, corners, r7, lsl #ARM_CORNER_SHIFT
    bic     wanted, wanted, r8, lsr r7
    stmia   lr, {seen_x, seen_y, seen_z}
    cmp     seen_z, seen_x
    cmnge   seen_z, seen_x
    cmpge   seen_z, seen_y
    cmnge   seen_z, seen_y
    blt     .Loutside

    /* reciprocal(z | 1), in r4. */
    orr     seen_z, seen_z, #1
    clz     r7, seen_z
    adr     r4, .Lseeds
    ldr     r5, [r4]
    mov     seen_z, seen_z, lsl r7
    mov     r6, seen_z, lsr #21
    add     r4, r4, r6, lsl #1
    ldrh    r4, [r4, r5]
    sub     r7, r7, #1
    umull   r5, r6, seen_z, r4
    mov     r4, r4, lsl #14
    mov     seen_x, seen_x, lsl r7
    mov     r5, r5, lsr #15
    orr     r5, r5, r6, lsl #17
    smull   r6, r5, r4, r5
    mov     seen_y, seen_y, lsl r7
    sub     r4, r4, r5

    smull   r5, seen_x, r4, seen_x
    smull   r5, seen_y, r4, seen_y
    add     r4, view, #ARM_VIEW_HALVES
    ldmia   r4, {r4-r7}
    mov     r8, #0
    smlal   r8, r6, seen_x, r4
    mov     r8, #0
    smlal   r8, r7, seen_y, r5
    mov     r8, #0
    add     lr, lr, #ARM_CORNER_PICTURE
    stmia   lr, {r6-r8}
.Lnext:
    cmp     wanted, #0
    bne     .Lvertex
    pop     {r0, r4-r11, pc}

.Loutside:
    ldr     r4, [sp, #OUTSIDE]
    orr     r4, r4, r8, lsr r7
    str     r4, [sp, #OUTSIDE]
    add     r4, seen_z, seen_x
    subs    r5, seen_z, seen_x
    mov     r4, r4, lsr #31
    orrmi   r4, r4, #2
    cmn     seen_z, seen_y
    orrmi   r4, r4, #4
    cmp     seen_z, seen_y
    orrmi   r4, r4, #8
    str     r4, [lr, #ARM_CORNER_PICTURE + 8]
    b       .Lnext

/* Less the 1,024 seeds that the top bit of a slice stands for. */
.Lseeds:
    .word   reciprocal_seeds - 2048 - .Lseeds
    .size   view_place_some, . - view_place_some

#endif

    .section .note.GNU-stack, "", %progbits
