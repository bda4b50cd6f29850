/* A pose says where the hips, hands and feet are and how the trunk is bent; skeleton.h finds the
 * joints between. It is all numbers, so any two can be blended.
 *
 * Points are (forward, left, up) from the feet of a runner POSE_HEIGHT tall. Angles are degrees. */
#ifndef ANIM_POSE_H
#define ANIM_POSE_H

#include "math/basis.h"

#define POSE_HEIGHT (56 * FIX_ONE)
#define POSE_WALL_DISTANCE (12 * FIX_ONE) /* at which the poses on walls are drawn */

enum {
    LEFT,
    RIGHT,
};

enum {
    LIMB_HANDS = 0, /* add LEFT or RIGHT */
    LIMB_FEET = 2,
    LIMB_COUNT = 4,
};

#define POSE_VALUES 29

typedef union {
    struct {
        vec3_t hips;
        union {
            struct {
                vec3_t hands[2]; /* from the shoulders, until skeleton_place_hands */
                vec3_t feet[2];  /* the soles */
            };
            vec3_t limbs[LIMB_COUNT];
        };
        fix16_t lean, tilt;  /* of the hips: forward, and to the left */
        fix16_t curl, twist; /* of the chest on them: forward, and to the left */
        fix16_t nod, glance; /* of the head on that */
        fix16_t toes[2];     /* pointed down */
        fix16_t splay;       /* of the knees, outward */

        /* Of the whole figure. */
        fix16_t turn; /* to the left */
        fix16_t flip; /* forward, about the height POSE_PIVOT */
        vec3_t shift; /* in the world's axes and units */
    };
    fix16_t values[POSE_VALUES];
} pose_t;

#define POSE_PIVOT (26 * FIX_ONE)

/* Where a pose stands in the world. */
typedef struct {
    vec3_t origin;
    basis_t axes;
    fix16_t scale;
} placing_t;

static inline angle_t pose_angle(fix16_t degrees)
{
    return (angle_t)((int64_t)degrees * (ANGLE_DEG(1) >> 8) >> 8);
}

/* 1 for the left, -1 for the right. */
static inline int side_sign(int side)
{
    return 1 - 2 * side;
}

/* Moves `pose` a share of the way to `toward`. */
void pose_blend(pose_t *pose, const pose_t *toward, fix16_t share);

/* Swaps left and right. */
void pose_mirror(pose_t *pose);

placing_t pose_placing(const pose_t *pose, vec3_t feet, angle_t yaw, fix16_t scale);
vec3_t placing_to_world(const placing_t *placing, vec3_t point);
vec3_t placing_from_world(const placing_t *placing, vec3_t point);

#endif
