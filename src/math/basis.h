/* Three axes at right angles, and quick, rough vector sums for things that are only seen. */
#ifndef MATH_BASIS_H
#define MATH_BASIS_H

#include "math/vec3.h"

typedef struct {
    vec3_t forward, left, up;
} basis_t;

#define BASIS_IDENTITY ((basis_t){{{FIX_ONE, 0, 0}}, {{0, FIX_ONE, 0}}, {{0, 0, FIX_ONE}}})

/* Each turns a basis about one of its own axes. */
void basis_turn_left(basis_t *basis, angle_t angle);
void basis_lean_forward(basis_t *basis, angle_t angle);
void basis_tilt_left(basis_t *basis, angle_t angle);

/* From (forward, left, up) to the space that the axes are given in, and back. */
vec3_t basis_outward(const basis_t *basis, vec3_t local);
vec3_t basis_inward(const basis_t *basis, vec3_t outer);

/* The unit vector along `v`, or zero, and its length if `length` is not NULL. Right to 1 part in
 * 500, at a quarter of the cost of vec3_normalize. */
vec3_t vec3_direction_rough(vec3_t v, fix16_t *length);

#endif
