/* The sound device. The game mixes on its own thread's time, and SDL queues the samples. */
#ifndef SDL2_SPEAKER_H
#define SDL2_SPEAKER_H

#include "game/handhold.h"

#include <SDL.h>

/* All zeros is no device, and the game plays on in silence. */
typedef struct {
    SDL_AudioDeviceID device;
    int least, goal; /* samples to keep in the queue */
} speaker_t;

speaker_t speaker_open(void);

/* Once a frame. */
void speaker_feed(speaker_t *speaker, handhold_t *game);

#endif
