#include "sdl2/speaker.h"

#include <stdio.h>

enum {
    DEVICE_SAMPLES = 512,
    TICK_SAMPLES = HANDHOLD_SAMPLES_PER_SECOND / HANDHOLD_TICKS_PER_SECOND,
    MOST_QUEUED = 10 * TICK_SAMPLES,
};

speaker_t speaker_open(void)
{
    SDL_AudioSpec wanted = {.freq = HANDHOLD_SAMPLES_PER_SECOND,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = DEVICE_SAMPLES};
    speaker_t speaker = {.least = DEVICE_SAMPLES + 3 * TICK_SAMPLES / 2};
    speaker.goal = speaker.least;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker.device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (speaker.device)
        SDL_PauseAudioDevice(speaker.device, 0);
    else
        (void)fprintf(stderr, "handhold: warning: playing with no sound: %s\n", SDL_GetError());
    return speaker;
}

/* A short queue keeps sound close to play. It grows when it runs dry, and shrinks back slowly. */
void speaker_feed(speaker_t *speaker, handhold_t *game)
{
    if (!speaker->device)
        return;
    int16_t samples[MOST_QUEUED];
    int queued = (int)(SDL_GetQueuedAudioSize(speaker->device) / sizeof *samples);
    speaker->goal = queued == 0 ? SDL_min(speaker->goal + TICK_SAMPLES, MOST_QUEUED)
                                : SDL_max(speaker->goal - 1, speaker->least);
    int count = speaker->goal - queued;
    if (count <= 0)
        return;
    handhold_mix(game, samples, count);
    SDL_QueueAudio(speaker->device, samples, (Uint32)count * sizeof *samples);
}
