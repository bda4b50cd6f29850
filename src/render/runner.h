/* The runner's body, clothes and face, as shapes on bones. figure.c draws them. */
#ifndef RENDER_RUNNER_H
#define RENDER_RUNNER_H

#include "anim/anim.h"
#include "render/model.h"

typedef enum {
    BONE_PELVIS,
    BONE_CHEST,
    BONE_HEAD,
    BONE_UPPER_ARM,
    BONE_FOREARM,
    BONE_THIGH,
    BONE_SHIN,
    BONE_FOOT, /* along the foot from the ankle, with `forward` toward the sole */
    BONE_COUNT,
} bone_kind_t;

typedef enum {
    DETAIL_FAR,
    DETAIL_USUAL,
    DETAIL_NEAR,
    DETAIL_COUNT,
} detail_t;

typedef struct {
    const decal_t *items;
    int count;
} decals_t;

/* What is on one bone. Any of it may be missing. */
typedef struct {
    loft_t lofts[2];
    const mesh_t *mesh;
    decals_t front, back;
} flesh_t;

extern const flesh_t runner_flesh[DETAIL_COUNT][BONE_COUNT];
extern const decals_t runner_faces[EXPRESSION_COUNT];

/* The scarf's turns round the neck, on the chest's bone. Its colours are left to be filled in. */
#define RUNNER_COLLAR_SECTIONS 3
extern const section_t runner_collar[RUNNER_COLLAR_SECTIONS];

#endif
