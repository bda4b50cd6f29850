/* A sound device of ALSA's or OSS's, through the kernel alone: a static program cannot load the
 * plug-ins that ALSA's library needs. */
#ifndef FBDEV_PCM_H
#define FBDEV_PCM_H

#include "base/file.h"

#define PCM_LOWEST_RATE 8000
#define PCM_HIGHEST_RATE 96000
#define PCM_MOST_CHANNELS 2

/* It takes interleaved, little-endian 16-bit samples. */
typedef struct {
    int descriptor;
    bool is_alsa;
    int rate, channels;
    char path[FILE_MAX_PATH];
} pcm_t;

/* `name` is a device's path, or PROFILE_AUTOMATIC for the first that works. errno tells why not. */
bool pcm_open(pcm_t *pcm, const char *name);
void pcm_close(pcm_t *pcm);

/* Waits until the device has taken them all. False if it is lost. */
bool pcm_write(const pcm_t *pcm, const int16_t *samples, int frames);

#endif
