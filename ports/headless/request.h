/* What handhold-sim's command line asks for. */
#ifndef HEADLESS_REQUEST_H
#define HEADLESS_REQUEST_H

#include "camera/viewpoint.h"
#include "common/arguments.h"

#define REQUEST_MAX_SHOTS 4096

typedef struct {
    int32_t tick;
    const char *path;
} shot_t;

typedef struct {
    arguments_t shared;
    const char *script;
    const char *trace;
    const char *wav;
    bool draw, no_hud, frame_hash, sound_hash, check, print_tuning, list_levels;

    bool has_view;
    viewpoint_t view;
    angle_t spin; /* a tick */

    shot_t shots[REQUEST_MAX_SHOTS]; /* in the order of their ticks */
    int shot_count;
} request_t;

/* Bad usage ends the process. */
void request_parse(request_t *request, char **argv);

#endif
