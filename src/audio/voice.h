/* One layer of a sound as it plays. Its loudness only ever ramps, so it cannot click. */
#ifndef AUDIO_VOICE_H
#define AUDIO_VOICE_H

#include "audio/bank.h"

#define AUDIO_RATE 24000
#define AUDIO_BLOCK 80 /* samples between changes of pitch and envelope; five make a tick */
#define SINE_BITS 10
#define VOICE_MAX_HOLD_MS 10000

typedef struct {
    int16_t values[1 << SINE_BITS];
} sine_table_t;

typedef struct {
    const layer_t *layer; /* NULL once it has ended */
    fix16_t gain;         /* 0 to 1 */
    fix16_t octaves;      /* above the layer's pitch */
    int32_t hold_ms;      /* at full loudness, between its attack and its decay */
    bool held;            /* it has no envelope, and sounds at `gain` for as long as that is set */

    fix16_t age_ms;
    int32_t level; /* where the last block's ramp ended */
    uint32_t phase, bend_phase;
    int32_t low, band; /* the noise filter */
} voice_t;

void sine_table_fill(sine_table_t *table);

/* Adds a block to `mix`, at `volume`, and with every pitch moved by `octaves`. */
void voice_mix(voice_t *voice, const sine_table_t *sines, fix16_t volume, fix16_t octaves,
               int32_t mix[AUDIO_BLOCK]);

#endif
