/* Sorts boxes to the two sides of an axial plane that cuts none of them. Boxes that can be parted
 * like that, again and again, make the top of a BSP without a face being split. */
#ifndef LEVEL_PARTING_H
#define LEVEL_PARTING_H

#include "math/vec3.h"

#define PARTING_MAX_BOXES 96

typedef struct {
    box_t box;
    int owner;
} owned_box_t;

typedef struct {
    int axis;
    fix16_t split;
    int below; /* how many boxes; 0 if there is no such plane */
} parting_t;

/* Takes the most even parting, and puts the boxes below it first. Boxes may touch. */
parting_t parting_find(owned_box_t *boxes, int count);

/* Whether they can be parted down to single boxes. It changes their order. */
bool parting_is_complete(owned_box_t *boxes, int count);

#endif
