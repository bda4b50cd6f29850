/* Cuts away the parts of faces that other brushes hide. */
#ifndef COMPILE_HIDDEN_H
#define COMPILE_HIDDEN_H

#include "compile/solids.h"

/* A part of a brush's face that can be seen. */
typedef struct {
    polygon_t polygon;
    const solid_face_t *face;
    uint32_t surface; /* set when surfaces are made */
} piece_t;

typedef LIST(piece_t) piece_list_t;

/* Where two faces lie in one place, that of the later brush is kept. */
piece_list_t hidden_cut(job_t *job, const solid_list_t *solids);

#endif
