#include "fbdev/speaker.h"

#include "common/profile.h"
#include "fbdev/resample.h"

#include <errno.h>
#include <string.h>

enum {
    BATCH = PLATFORM_PERIOD_SAMPLES / 2,
    MOST_FRAMES = BATCH * PCM_HIGHEST_RATE / HANDHOLD_SAMPLES_PER_SECOND + 2,
};

/* What the queue lacks is silence. False when it is time to stop. */
static bool take_batch(speaker_t *speaker, int16_t samples[BATCH])
{
    pthread_mutex_lock(&speaker->lock);
    int count = int_min(speaker->count, BATCH);
    memset(samples, 0, BATCH * sizeof *samples);
    memcpy(samples, speaker->queue, (size_t)count * sizeof *samples);
    speaker->count -= count;
    memmove(speaker->queue, speaker->queue + count, (size_t)speaker->count * sizeof *samples);
    bool stop = speaker->stop;
    pthread_mutex_unlock(&speaker->lock);
    return !stop;
}

static void *play(void *context)
{
    speaker_t *speaker = context;
    resampler_t resampler = resampler_start(speaker->pcm.rate, speaker->pcm.channels);
    int16_t samples[BATCH];
    int16_t frames[MOST_FRAMES * PCM_MOST_CHANNELS];
    while (take_batch(speaker, samples) &&
           pcm_write(&speaker->pcm, frames, resampler_run(&resampler, samples, BATCH, frames))) {
    }
    return NULL;
}

void speaker_open(speaker_t *speaker, const char *name)
{
    if (profile_is_none(name))
        return;
    if (!pcm_open(&speaker->pcm, name)) {
        report_warning(&(report_t){0}, speaker->pcm.path, 0, "playing with no sound: %s",
                       strerror(errno));
        return;
    }
    pthread_mutex_init(&speaker->lock, NULL);
    speaker->is_open = pthread_create(&speaker->thread, NULL, play, speaker) == 0;
    if (!speaker->is_open)
        pcm_close(&speaker->pcm);
}

void speaker_close(speaker_t *speaker)
{
    if (!speaker->is_open)
        return;
    pthread_mutex_lock(&speaker->lock);
    speaker->stop = true;
    pthread_mutex_unlock(&speaker->lock);
    pthread_join(speaker->thread, NULL);
    pthread_mutex_destroy(&speaker->lock);
    pcm_close(&speaker->pcm);
}

int speaker_queued(speaker_t *speaker)
{
    if (!speaker->is_open)
        return PLATFORM_NO_SOUND;
    pthread_mutex_lock(&speaker->lock);
    int count = speaker->count;
    pthread_mutex_unlock(&speaker->lock);
    return count;
}

void speaker_queue(speaker_t *speaker, const int16_t *samples, int count)
{
    pthread_mutex_lock(&speaker->lock);
    count = int_min(count, PLATFORM_MOST_QUEUED - speaker->count);
    memcpy(speaker->queue + speaker->count, samples, (size_t)count * sizeof *samples);
    speaker->count += count;
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_describe(const speaker_t *speaker, buffer_t *text)
{
    const pcm_t *pcm = &speaker->pcm;
    if (speaker->is_open)
        buffer_printf(text, "sound:   %s, %s, %d Hz, channels: %d\n", pcm->path,
                      pcm->wants_subframes ? "ALSA as IEC958"
                      : pcm->is_alsa       ? "ALSA"
                                           : "OSS",
                      pcm->rate, pcm->channels);
    else
        buffer_printf(text, "sound:   none\n");
}
