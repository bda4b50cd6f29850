#include "fbdev/resample.h"

#include "game/handhold.h"
#include "math/fixed.h"

resampler_t resampler_start(int rate, int channels)
{
    return (resampler_t){.channels = channels,
                         .step = (uint32_t)HANDHOLD_SAMPLES_PER_SECOND * FIX_ONE / (uint32_t)rate};
}

int resampler_run(resampler_t *resampler, const int16_t *samples, int count, int16_t *frames)
{
    int written = 0;
    for (int i = 0; i < count; i++) {
        int32_t rise = samples[i] - resampler->last;
        for (; resampler->phase < FIX_ONE; resampler->phase += resampler->step, written++) {
            /* With half the phase, the product fits in 32 bits. */
            int32_t part = rise * (int32_t)(resampler->phase / 2) / (FIX_ONE / 2);
            for (int channel = 0; channel < resampler->channels; channel++)
                *frames++ = (int16_t)(resampler->last + part);
        }
        resampler->phase -= FIX_ONE;
        resampler->last = samples[i];
    }
    return written;
}
