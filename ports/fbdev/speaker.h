/* A queue of samples, and a thread that gives them to the sound device. */
#ifndef FBDEV_SPEAKER_H
#define FBDEV_SPEAKER_H

#include "common/platform.h"
#include "fbdev/pcm.h"

#include <pthread.h>

/* All zeros is no device, and the game plays on in silence. */
typedef struct {
    bool is_open;
    pcm_t pcm;
    pthread_t thread;
    pthread_mutex_t lock; /* of all that follows */
    bool stop;
    int count;
    int16_t queue[PLATFORM_MOST_QUEUED];
} speaker_t;

/* `name` is the profile's. */
void speaker_open(speaker_t *speaker, const char *name);
void speaker_close(speaker_t *speaker);

/* As in platform_t. */
int speaker_queued(speaker_t *speaker);
void speaker_queue(speaker_t *speaker, const int16_t *samples, int count);
void speaker_describe(const speaker_t *speaker, buffer_t *text);

#endif
