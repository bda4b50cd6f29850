/* The game's sound at a device's rate, by straight lines between samples. */
#ifndef FBDEV_RESAMPLE_H
#define FBDEV_RESAMPLE_H

#include "base/common.h"

typedef struct {
    int channels;
    uint32_t step, phase; /* 16.16, in the game's samples */
    int16_t last;
} resampler_t;

resampler_t resampler_start(int rate, int channels);

/* Returns the frames written: `count` scaled by the rates, give or take one. */
int resampler_run(resampler_t *resampler, const int16_t *samples, int count, int16_t *frames);

#endif
