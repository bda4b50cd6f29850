/* The moves, each played over and over in a small picture. Their scenes are one level, compiled
 * when it is wanted, and the real simulation plays them. */
#ifndef PLAY_DEMO_H
#define PLAY_DEMO_H

#include "play/demo_plans.h"
#include "play/session.h"
#include "sim/script.h"

typedef struct {
    session_t *session;
    play_t play;
    int width, height; /* of its pictures, in pixels */

    int plan;
    script_t script;
    input_t input; /* of the last tick */
    vec3_t aim;    /* what the camera looks at */
    bool is_close_up;
} demo_t;

/* NULL on failure, which is among the home's faults. The session's own level must not be drawn
 * until the demo is destroyed: it lends the memory for its pictures. */
demo_t *demo_create(session_t *session);
void demo_destroy(demo_t *demo);

void demo_choose(demo_t *demo, int plan);
void demo_tick(demo_t *demo);
void demo_draw(demo_t *demo, const pen_t *pen, rect_t place);

#endif
