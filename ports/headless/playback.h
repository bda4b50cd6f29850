/* Plays an open job from its first tick to its last. */
#ifndef HEADLESS_PLAYBACK_H
#define HEADLESS_PLAYBACK_H

#include "headless/job.h"

/* Ends by writing a line with the outcome and the hashes to `summary`. */
void playback_run(job_t *job, FILE *summary);

#endif
