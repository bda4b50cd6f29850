/* Merges pieces that lie in one plane and look alike, and gathers neighbours into surfaces, which
 * share light samples and cached texels. */
#ifndef COMPILE_SURFACES_H
#define COMPILE_SURFACES_H

#include "compile/hidden.h"
#include "compile/output.h"

/* A surface's exact geometry, for the light bake. See surface_t. */
typedef struct {
    flat_t flat;
    point_t origin;
    point_t step[2];
    point_t axis[2];
    const piece_t *pieces;
    uint32_t piece_count;
    bool is_lit_evenly; /* it has no one place, so nothing can shade it */
} sheet_t;

typedef LIST(sheet_t) sheet_list_t;

typedef struct {
    piece_list_t pieces; /* in the order of their surfaces */
    sheet_list_t sheets; /* one for each surface that was added */
} surfaces_t;

/* Adds the output's surfaces, without their light. */
surfaces_t surfaces_compile(job_t *job, const piece_list_t *pieces, output_t *output);

#define SURFACES_MOST 200000

/* Fails the job as surfaces_compile would if there are too many, and keeps none. */
void surfaces_count(job_t *job, const piece_list_t *pieces);

#endif
