/* The list of moves: what each is called, how it is done, and a little scene in which it is. */
#ifndef PLAY_DEMO_PLANS_H
#define PLAY_DEMO_PLANS_H

#include "move/states.h"

#define DEMO_MAX_BLOCKS 4

typedef struct {
    int16_t low[3], high[3];
    const char *texture;
} demo_block_t;

/* The runner starts at the origin, facing +X, and is seen from the side of -Y. */
typedef struct {
    const char *title;
    const char *buttons[2]; /* as a hint names them */
    const char *how;
    state_t state;   /* that it shows */
    launch_t launch; /* and the jump, or LAUNCH_FALL for any */
    int16_t bearing; /* of the camera, in degrees from +X */
    demo_block_t blocks[DEMO_MAX_BLOCKS];
    const char *script;
    const char *line_class; /* of an entity that runs from line[0] to line[1]; may be NULL */
    int16_t line[2][3];
} demo_plan_t;

extern const demo_plan_t demo_plans[];
extern const int demo_plan_count;

#endif
