/* fill.c's span loop for MIPS32r2, step for step and with the same pixels. It keeps everything in
 * registers, and branches for the rare clamp. */
#include "render/fill_job.h"

#if TUNED_FOR_MIPS

#define JOB_PITCH 12
#define JOB_LAST 16
#define JOB_SPANS 24
#define JOB_ROWS 32
#define JOB_HAS_LONG_RUNS 36
#define JOB_TEXELS 40
#define JOB_SHARES 44
#define JOB_AT 48
#define JOB_DOWN 60
#define JOB_SEEDS 72

/* $1 to $3 and $5 are scratch. */
#define job $4
#define pixels $6
#define left $7
#define nearness $8
#define u $9
#define v $10
#define place $11
#define back $12 /* the step, negated */
#define texels $13
#define strides $14
#define wholes $15
#define nearness_across $16
#define u_across $17
#define v_across $18
#define last_u $19
#define last_v $20
#define seeds $21
#define spans_end $22
#define bias $23
#define span $24
#define lanes $25

    .set    noat
    .set    noreorder

/* The seed in $3 is above 2^15, so in the top half of a word it reads as 2^16 too small. */
.macro scale_and_clamp result, value, last
    sllv    \result, \value, $2
    mult    \result, $3
    mfhi    $1
    addu    $1, \result, $1
    sltu    \result, \last, $1
    bnez    \result, 8f
    srl     \result, $1, TEXEL_BITS - 8
9:
    .subsection 1
8:  srl     \result, \last, TEXEL_BITS - 8
    slt     $1, $1, $0
    b       9b
    movn    \result, $0, $1
    .previous
.endm

.macro divide result
    clz     $2, nearness
    sllv    $3, nearness, $2
    ext     $3, $3, 21, 10
    sll     $3, $3, 1
    addu    $3, $3, seeds
    lhu     $3, 0($3)
    sll     $3, $3, 16
    scale_and_clamp \result, u, last_u
    scale_and_clamp $5, v, last_v
    ins     \result, $5, 16, 16
.endm

.macro copy_pixel offset
    srl     $1, place, 8
    and     $1, $1, wholes
    mul     $1, $1, strides
    subu    place, place, back
    srl     $1, $1, 16
    addu    $1, $1, texels
    lhu     $1, 0($1)
    sh      $1, \offset(pixels)
.endm

.macro copy_pixels count
    .set    pixel, 0
    .rept   \count
    copy_pixel pixel
    .set    pixel, pixel + 2
    .endr
.endm

/* Copies `count` pixels if that bit of `left` is set. */
.macro copy_part count
    andi    $2, left, \count
    beqz    $2, 7f
    sll     $2, $2, 1
    copy_pixels \count
    addu    pixels, pixels, $2
7:
.endm

/* All but the step past its pixels, which goes in the branch's slot. */
.macro run shift
    sll     $1, nearness_across, \shift
    addu    nearness, nearness, $1
    sll     $1, u_across, \shift
    addu    u, u, $1
    sll     $1, v_across, \shift
    addu    v, v, $1
    divide  back
    subu    back, place, back
    addu    back, back, bias
    and     back, back, lanes
    .if     \shift > RUN_SHIFT
    ins     back, $0, 16, \shift
    .endif
    srl     back, back, \shift
    srl     $1, bias, \shift
    subu    back, back, $1
    copy_pixels (1 << \shift)
    addiu   left, left, -(1 << \shift)
.endm

.macro start_ramp ramp, across, offset
    lw      $1, JOB_DOWN + \offset(job)
    lw      \ramp, JOB_AT + \offset(job)
    mult    \across, $2
    madd    $1, $3
    mflo    $1
    addu    \ramp, \ramp, $1
.endm

.macro saved_registers operation
    .irp    number, 16, 17, 18, 19, 20, 21, 22, 23
    \operation $\number, (\number - 16) * 4($sp)
    .endr
.endm

    .section .text.hot, "ax", @progbits
    .global fill_spans_tuned
    .type   fill_spans_tuned, @function
    .ent    fill_spans_tuned
fill_spans_tuned:
    addiu   $sp, $sp, -32
    saved_registers sw
    lw      nearness_across, 0(job)
    lw      u_across, 4(job)
    lw      v_across, 8(job)
    lw      last_u, JOB_LAST(job)
    lw      last_v, JOB_LAST + 4(job)
    lw      span, JOB_SPANS(job)
    lw      spans_end, JOB_SPANS + 4(job)
    lw      texels, JOB_TEXELS(job)
    lw      seeds, JOB_SEEDS(job)
    lw      strides, JOB_PITCH(job)
    lui     $1, 1
    or      strides, strides, $1
    li      wholes, 0x00ff00ff
    li      bias, 0x80008000
    li      lanes, 0xfff0fff0
    beq     span, spans_end, .Ldone
    sll     strides, strides, 1

.Lspan:
    lhu     $2, 0(span) /* x */
    lhu     $3, 2(span) /* y */
    lhu     left, 4(span)
    start_ramp nearness, nearness_across, 0
    start_ramp u, u_across, 4
    start_ramp v, v_across, 8
    lw      $1, JOB_ROWS(job)
    sll     $3, $3, 2
    addu    $1, $1, $3
    lw      pixels, 0($1)
    sll     $2, $2, 1
    addu    pixels, pixels, $2
    divide  place
    addiu   left, left, -RUN - 1
    bltz    left, .Ltail
    addiu   span, span, 6
    lw      $1, JOB_HAS_LONG_RUNS(job)
    beqz    $1, .Lrun
    slti    $1, left, LONG_RUN - RUN
    bnez    $1, .Lrun
    nop
    addiu   left, left, RUN - LONG_RUN

.Llong_run:
    run     LONG_RUN_SHIFT
    bgez    left, .Llong_run
    addiu   pixels, pixels, 2 * LONG_RUN
    addiu   left, left, LONG_RUN - RUN
    bltz    left, .Ltail
    nop

.Lrun:
    run     RUN_SHIFT
    bgez    left, .Lrun
    addiu   pixels, pixels, 2 * RUN

.Ltail:
    addiu   left, left, RUN
    beqz    left, .Llast_pixel
    mul     $1, nearness_across, left
    mul     $2, u_across, left
    mul     $3, v_across, left
    addu    nearness, nearness, $1
    addu    u, u, $2
    addu    v, v, $3
    divide  back
    lw      $1, JOB_SHARES(job)
    sll     $2, left, 2
    addu    $1, $1, $2
    lw      $1, 0($1)
    subu    back, place, back
    sra     $2, back, 16
    seh     back, back
    mul     back, back, $1
    mul     $2, $2, $1
    sra     back, back, 16
    ins     $2, $0, 0, 16
    addu    back, back, $2
    copy_part 8
    copy_part 4
    copy_part 2
    copy_part 1
.Llast_pixel:
    copy_pixel 0
    bne     span, spans_end, .Lspan
    nop

.Ldone:
    saved_registers lw
    jr      $31
    addiu   $sp, $sp, 32
    .end    fill_spans_tuned

#endif

    .section .note.GNU-stack, "", %progbits
