/* A sound device of ALSA's or OSS's, through the kernel alone: a static program cannot load the
 * plug-ins that ALSA's library needs. */
#ifndef FBDEV_PCM_H
#define FBDEV_PCM_H

#include "base/file.h"
#include "fbdev/iec958.h"

#define PCM_LOWEST_RATE 8000
#define PCM_HIGHEST_RATE 96000
#define PCM_MOST_CHANNELS 2

/* It takes interleaved, little-endian 16-bit samples. */
typedef struct {
    int descriptor;
    bool is_alsa;
    int rate, channels;
    char path[FILE_MAX_PATH];

    bool wants_subframes;
    iec958_t subframes;

    bool tells_delay; /* an OSS device has given its delay at least once */
    uint64_t ends_us; /* when, by our clock, it will have played all that it has been given */
} pcm_t;

/* `name` is a device's path, or PROFILE_AUTOMATIC for the first that works. errno tells why not. */
bool pcm_open(pcm_t *pcm, const char *name);
void pcm_close(pcm_t *pcm);

/* Waits until the device is nearly ready for them, and has taken them all. False if it is lost. */
bool pcm_write(pcm_t *pcm, const int16_t *samples, int frames);

#endif
