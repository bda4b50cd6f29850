/* A mover is a small level of its own, which slides or turns. Its brushes and faces are stored
 * where the map has them, at rest, and where it is now depends on one number: its time. */
#ifndef LEVEL_MOVER_H
#define LEVEL_MOVER_H

#include "math/plane.h"

#define LEVEL_MAX_MOVERS 255
#define MOVER_MAX_SIZE 8192   /* on each axis, and of a slide */
#define MOVER_MAX_RADIUS 4096 /* of one that turns, from its pivot */
#define MOVER_MAX_OUTLINE 255 /* corners of a brush, and directions of its edges */

/* The world's time is counted in instants, so that slow motion can take part of a tick. */
#define INSTANTS_A_TICK 256
#define INSTANTS_A_SECOND (INSTANTS_A_TICK * TICKS_PER_SECOND)
#define INSTANTS_FOR_EVER (1 << 29)
#define INSTANTS_LONGEST (1 << 27) /* of any wait or travel that does end */

/* Movers are numbered from 1, so that this is the world that stands still. */
#define MOVER_NONE 0

/* These numbers are stored in .lvl files: add to the end only. */
typedef enum {
    MOTION_SLIDE, /* out, a wait, and back: doors, lifts and buttons */
    MOTION_PATH,  /* from one path_corner to the next */
    MOTION_SPIN,
    MOTION_SWING,
    MOTION_BOB,
    MOTION_CRUMBLE,
    MOTION_COUNT,
} motion_t;

typedef struct {
    uint32_t motion;
    int32_t entity; /* that holds its name, its waits and its timer */
    box_t bounds;   /* at rest */
    box_t reach;    /* of all the places that it can be in */
    vec3_t pivot;   /* at rest; a train has it on the path */

    vec3_t from, to; /* slide: its two shifts from rest. bob: `to` is the largest */
    int32_t travel;  /* slide: instants from one end to the other */
    normal_t axis;   /* spin, swing */
    angle_t rate;    /* an instant: a spin's turn, or the phase of a swing or a bob */
    angle_t phase;
    turn_t amplitude; /* swing */

    uint32_t collision_root; /* 0 if it is not solid */
    uint32_t draw_root;
    uint32_t first_brush, brush_count;
    uint32_t first_outline; /* if it tilts, it has one for each brush */
} mover_t;

/* The corners of a brush that tilts, from the pivot, and then the unit directions of its edges. */
typedef struct {
    uint32_t first_point;
    uint32_t corner_count, edge_count;
} brush_outline_t;

static inline bool mover_turns(const mover_t *mover)
{
    return mover->motion == MOTION_SPIN || mover->motion == MOTION_SWING;
}

static inline bool mover_tilts(const mover_t *mover)
{
    return mover_turns(mover) && (mover->axis.x != 0 || mover->axis.y != 0);
}

#endif
