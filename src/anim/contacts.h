/* Puts a pose's hands and feet on the real floor, wall or ledge. */
#ifndef ANIM_CONTACTS_H
#define ANIM_CONTACTS_H

#include "anim/cue.h"

/* How far each limb was moved, along the surface's normal. It is eased, so that a foot that passes
 * over the edge of a step does not jump. */
typedef struct {
    fix16_t depths[LIMB_COUNT];
} contacts_t;

/* The pose's hands must have been placed. With `at_once` there is no easing. */
void contacts_apply(contacts_t *contacts, posing_t *posing, const anim_cue_t *cue, bool at_once);

#endif
