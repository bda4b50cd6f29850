/* The joints of a pose, in the pose's own space. Elbows and knees come from two-bone IK. */
#ifndef ANIM_SKELETON_H
#define ANIM_SKELETON_H

#include "anim/pose.h"

#define ARM_BONE F16(9.5) /* each of the two; the second ends in the middle of the hand */
#define LEG_BONE F16(13.25)
#define ANKLE_HEIGHT F16(2.75)

typedef struct {
    vec3_t root, middle, end;
    vec3_t bend;  /* the way the elbow or the knee points */
    vec3_t hinge; /* and the axis that it bends about */
} limb_t;

typedef struct {
    placing_t placing;
    vec3_t hips, waist, neck;
    basis_t pelvis, chest, head;
    limb_t limbs[LIMB_COUNT];
    basis_t feet[2];
} skeleton_t;

/* Makes a pose's hands relative to its feet's origin, as its other points are. */
void skeleton_place_hands(pose_t *pose);

/* A hand or a foot that is out of reach is reached for with a straight limb. */
void skeleton_solve(skeleton_t *skeleton, const pose_t *pose, const placing_t *placing);

#endif
