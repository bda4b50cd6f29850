/* Everything that one run of handhold-sim has open. */
#ifndef HEADLESS_JOB_H
#define HEADLESS_JOB_H

#include "content/card.h"
#include "content/input_files.h"
#include "headless/request.h"
#include "play/play.h"
#include "show/sound.h"

typedef struct {
    const request_t *request;
    report_t report;
    places_t places;
    settings_t settings; /* the defaults */
    play_t play;
    card_t card;
    int32_t ticks; /* to be played */

    script_t script;
    run_t replay, recording;
    bool follows_poses; /* the replay's inputs are not good for this version */
    FILE *trace, *wav;

    renderer_t *renderer; /* for --view, in place of the stage */
    canvas_t canvas;
    font_t font;
    sound_t *sound;
} job_t;

/* Finds the folders, and reads the replay and the tuning. */
bool job_begin(job_t *job, const request_t *request);

/* Loads the level and the script, and opens the outputs. */
bool job_open(job_t *job);

/* Frees all that is open. False if anything has gone wrong, in writing too. */
bool job_close(job_t *job);

#endif
