/* The synthesizer: effects, held sounds and a song, mixed in integers to one channel. It allocates
 * nothing, and gives the same samples on every CPU however they are asked for. */
#ifndef AUDIO_SYNTH_H
#define AUDIO_SYNTH_H

#include "audio/song.h"
#include "audio/voice.h"

#define SYNTH_EFFECT_VOICES 12 /* when all are busy, a new sound is left out */
#define SYNTH_MUSIC_VOICES 14
#define SYNTH_HELD_VOICES 3
#define SYNTH_ECHO_BLOCKS 86
#define SYNTH_PEAK 31000 /* no sample is further from zero */

typedef struct {
    /* The owner may change these at any time. */
    fix16_t effects_volume, music_volume; /* 0 to 1 */
    fix16_t octaves;                      /* moves the pitch of the effects */
    fix16_t flow;                         /* 0 to 1: the volume of the tracks that join with it */

    const bank_t *bank;
    fix16_t effects_level, music_level; /* they glide to the volumes */
    sine_table_t sines;
    voice_t effects[SYNTH_EFFECT_VOICES], music[SYNTH_MUSIC_VOICES], held[SYNTH_HELD_VOICES];
    uint32_t sounds_started;

    const song_t *song;
    int32_t step_clock;
    int32_t chord_step; /* through the song's chords */
    struct {
        int32_t step;
        int note;
    } places[SONG_MAX_TRACKS];

    int32_t echo[SYNTH_ECHO_BLOCKS][AUDIO_BLOCK];
    int echo_block;
    int16_t block[AUDIO_BLOCK];
    int block_left;
} synth_t;

/* `bank` must outlive the synthesizer. */
void synth_start(synth_t *synth, const bank_t *bank);

/* NO_SOUND plays nothing. */
void synth_play(synth_t *synth, int sound, fix16_t gain, fix16_t octaves);

/* Keeps the first layer of `sound` going in `slot`, easing to `gain`. A slot is for one sound. */
void synth_hold(synth_t *synth, int slot, int sound, fix16_t gain, fix16_t octaves);

/* Starts `song`, or for NULL stops. Notes that are sounding ring on. */
void synth_sing(synth_t *synth, const song_t *song);

void synth_mix(synth_t *synth, int16_t *samples, int count);

#endif
