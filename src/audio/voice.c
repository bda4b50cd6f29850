#include "audio/voice.h"

#include "math/angle.h"

enum {
    BLOCK_MS = AUDIO_BLOCK * 1000 * (int64_t)FIX_ONE / AUDIO_RATE,
    STEP_PER_HZ = (1LL << 32) / AUDIO_RATE,
    HIGHEST_HZ = AUDIO_RATE / 3,
    HIGHEST_NOISE_HZ = 3600, /* the filter is unstable not far above */
    SINE_SHIFT = 32 - SINE_BITS,
    FILTER_BITS = 12,
    LEVEL_EXTRA_BITS = 8, /* of a ramp, below those that scale a sample */
    SAMPLE_BITS = 15,
    VIBRATO_STEP = (1LL << 32) * 11 / 2000, /* a millisecond, for 5.5 Hz */
    VIBRATO_GROWTH_BITS = 9,                /* of milliseconds */
    CENTS_AN_OCTAVE = 1200,
};

#define UNHEARD F16(0.125)  /* of a decay: what is left is 54 dB down, and not worth mixing */
#define HELD_EASE F16(0.06) /* of the way to a held voice's gain, each block */
#define PHASE_PER_RADIAN F16(0.3183) /* 2^32 / (2 pi), over a sine's 2^15 and 16.16's 2^16 */

void sine_table_fill(sine_table_t *table)
{
    for (uint32_t i = 0; i < COUNT_OF(table->values); i++)
        table->values[i] = (int16_t)fine_mul(INT16_MAX, angle_sin_fine(i << SINE_SHIFT));
}

/* In 16.16 Hz. The cubic is within a fifth of a cent of 2^x. */
static fix16_t frequency(int32_t pitch, fix16_t octaves, int32_t highest)
{
    fix16_t part = octaves & (FIX_ONE - 1);
    int whole = int_clamp(octaves >> FIX_BITS, -8, 8);
    fix16_t factor =
        FIX_ONE +
        fix_mul(part, F16(0.69542) + fix_mul(part, F16(0.22631) + fix_mul(part, F16(0.07827))));
    int64_t hz = ((int64_t)pitch * factor) << (whole + 8) >> 8;
    return (fix16_t)(hz < highest * (int64_t)FIX_ONE ? hz : highest * (int64_t)FIX_ONE);
}

static void mix_tone(voice_t *voice, const sine_table_t *sines, fix16_t hz, fix16_t depth,
                     int32_t ramp, int32_t *mix)
{
    uint32_t step = (uint32_t)((int64_t)hz * STEP_PER_HZ >> FIX_BITS);
    uint32_t bend_step = (uint32_t)((int64_t)step * voice->layer->ratio >> FIX_BITS);
    uint32_t bend_scale = (uint32_t)fix_mul(depth, PHASE_PER_RADIAN);
    uint32_t phase = voice->phase;
    uint32_t bend_phase = voice->bend_phase;
    int32_t level = voice->level;
    for (int i = 0; i < AUDIO_BLOCK; i++, phase += step, bend_phase += bend_step, level += ramp) {
        uint32_t bent = phase + (uint32_t)sines->values[bend_phase >> SINE_SHIFT] * bend_scale;
        mix[i] += sines->values[bent >> SINE_SHIFT] * (level >> LEVEL_EXTRA_BITS) >> FIX_BITS;
    }
    voice->phase = phase;
    voice->bend_phase = bend_phase;
}

/* White noise through a state-variable filter. Low bands hold less of it, so they get more. */
static void mix_noise(voice_t *voice, fix16_t hz, int32_t ramp, int32_t *mix)
{
    int32_t tune = int_max(fix_mul(hz, F16(6.2832 / AUDIO_RATE * 16)) >> 8, 1);
    int loudness = 32 - SAMPLE_BITS - (FILTER_BITS - bit_length((uint32_t)tune)) / 2;
    loudness = int_max(loudness, SAMPLE_BITS);
    uint32_t seed = voice->phase;
    int32_t low = voice->low;
    int32_t band = voice->band;
    int32_t level = voice->level;
    for (int i = 0; i < AUDIO_BLOCK; i++, level += ramp) {
        seed = seed * 1664525U + 1013904223U;
        low += tune * band >> FILTER_BITS;
        band += tune * (((int32_t)seed >> loudness) - low - band) >> FILTER_BITS;
        mix[i] += band * (level >> (LEVEL_EXTRA_BITS + 4)) >> (FIX_BITS - 4);
    }
    voice->phase = seed;
    voice->low = low;
    voice->band = band;
}

/* In octaves. It grows as a note is held, as a player's would. */
static fix16_t vibrato(const layer_t *layer, const sine_table_t *sines, fix16_t age_ms)
{
    uint32_t ms = (uint32_t)int_max(age_ms, 0) >> FIX_BITS;
    int32_t sine = sines->values[ms * VIBRATO_STEP >> SINE_SHIFT];
    int32_t grown = sine * int_min((int32_t)ms, 1 << VIBRATO_GROWTH_BITS) >> VIBRATO_GROWTH_BITS;
    return grown * layer->vibrato / (CENTS_AN_OCTAVE >> (FIX_BITS - SAMPLE_BITS));
}

void voice_mix(voice_t *voice, const sine_table_t *sines, fix16_t volume, fix16_t octaves,
               int32_t mix[AUDIO_BLOCK])
{
    const layer_t *layer = voice->layer;
    fix16_t goal = fix_mul(fix_mul(voice->gain, volume), layer->volume * FIX_ONE / PERCENT);
    fix16_t left = FIX_ONE; /* of the decay */
    if (voice->held) {
        fix16_t now = voice->level >> LEVEL_EXTRA_BITS;
        goal = fix_approach(now, goal, fix_mul((fix16_t)fix_abs(goal - now), HELD_EASE) + 1);
    } else {
        voice->age_ms += BLOCK_MS;
        fix16_t age = voice->age_ms - layer->delay_ms * FIX_ONE;
        fix16_t past_attack = age - layer->attack_ms * FIX_ONE;
        left -= fix16_clamp((past_attack - voice->hold_ms * FIX_ONE) / layer->decay_ms, 0, FIX_ONE);
        goal = fix_mul(goal, past_attack < 0 ? int_max(age, 0) / layer->attack_ms
                                             : fix_mul(left, fix_mul(left, left)));
        if (left < UNHEARD)
            goal = 0;
        if (layer->vibrato)
            octaves += vibrato(layer, sines, age);
    }
    int32_t ramp = ((goal << LEVEL_EXTRA_BITS) - voice->level) / AUDIO_BLOCK;
    octaves += voice->octaves + (FIX_ONE - left) * layer->slide / 12;
    if (goal > 0 || voice->level > 0) {
        if (layer->wave == WAVE_NOISE)
            mix_noise(voice, frequency(layer->pitch, octaves, HIGHEST_NOISE_HZ), ramp, mix);
        else
            mix_tone(voice, sines, frequency(layer->pitch, octaves, HIGHEST_HZ),
                     fix_mul(layer->depth, fix_mul(left, left)), ramp, mix);
    }
    voice->level = goal << LEVEL_EXTRA_BITS;
    if (left < UNHEARD)
        voice->layer = NULL;
}
