/* A feat is an obstacle of any size, and a plain way to play it with a d-pad. Its reach is the
 * largest size at which that way works. */
#ifndef REACH_FEAT_H
#define REACH_FEAT_H

#include "sim/sim.h"

#define SCENE_MAX_BLOCKS 6
#define TRIAL_MAX_TICKS 1500

/* Lengths here are whole map units. The runner goes along +x, from a floor at z = 0 whose edge, or
 * whose wall, is at x = 0. */
typedef struct {
    int low[3], high[3];
    const char *texture;
} block_t;

typedef struct {
    block_t blocks[SCENE_MAX_BLOCKS];
    int count;
    int start[3];
    int goal_x, goal_z; /* the feat is done by standing beyond this x, at this height */
} scene_t;

typedef enum {
    OBSTACLE_WALL,     /* `size` high */
    OBSTACLE_SHAFT,    /* `size` high, and `other` wide */
    OBSTACLE_DROP,     /* `size` deep */
    OBSTACLE_GAP,      /* `size` long, to a floor `other` higher */
    OBSTACLE_WALL_GAP, /* `size` long, with a wall on the left */
    OBSTACLE_CORRIDOR, /* `size` long, between walls `other` apart */
    OBSTACLE_TUNNEL,   /* `size` long, and `other` high */
} obstacle_t;

/* What the player does, besides holding forward. */
enum {
    PLAY_WALK = 1 << 0,       /* never sprints */
    PLAY_JUMP = 1 << 1,       /* at the edge, with no use of the grace after it; or before a wall */
    PLAY_SLIDE = 1 << 2,      /* just before that */
    PLAY_VEER = 1 << 3,       /* jumps toward the wall on the left */
    PLAY_ONE_BOOST = 1 << 4,  /* at the end of the first wall run */
    PLAY_WALL_JUMPS = 1 << 5, /* off every wall */
    PLAY_ONE_LEAP = 1 << 6,
    PLAY_GRAB = 1 << 7,
    PLAY_HOOK = 1 << 8,
    PLAY_FEET_ONLY = 1 << 9, /* a try that needs the hands does not count */
    PLAY_NO_HANG = 1 << 10,
};

typedef struct {
    const char *name;
    const char *measure; /* what the size is of */
    obstacle_t obstacle;
    int other;
    const char *texture; /* of the walls */
    uint32_t play;
} feat_t;

extern const feat_t feats[];
extern const int feat_count;

scene_t feat_scene(const feat_t *feat, int size);

typedef struct {
    int size; /* 0 if the feat cannot be done at all */
    bool unbounded;
    scene_t scene;
    int ticks;
    struct {
        vec3_t position;
        state_t state;
    } path[TRIAL_MAX_TICKS];
} reach_t;

/* Plays the feat at one size after another, and keeps the best try. False after an error. */
bool feat_measure(const feat_t *feat, const tuning_t *tuning, const materials_t *materials,
                  reach_t *reach, report_t *report);

/* The size for a main route: a fifth to spare, on the editor's grid. */
int reach_with_room(const reach_t *reach);

#endif
