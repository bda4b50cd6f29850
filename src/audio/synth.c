#include "audio/synth.h"

#include <string.h>

enum {
    /* In blocks times beats a minute. */
    STEP_LENGTH = 60 * AUDIO_RATE / AUDIO_BLOCK * SONG_BEATS_PER_BAR / SONG_STEPS_PER_BAR,
    STEP_MS = 60 * 1000 * SONG_BEATS_PER_BAR / SONG_STEPS_PER_BAR, /* at one beat a minute */
    VOLUME_GLIDE = FIX_ONE / 16,                                   /* a block */
    KNEE_BITS = 14,
    KNEE = SYNTH_PEAK - (1 << (KNEE_BITS - 1)), /* louder samples are squeezed under the peak */
};

void synth_start(synth_t *synth, const bank_t *bank)
{
    memset(synth, 0, sizeof *synth);
    synth->bank = bank;
    synth->effects_volume = synth->music_volume = FIX_ONE;
    synth->effects_level = synth->music_level = FIX_ONE;
    sine_table_fill(&synth->sines);
}

static void start_voices(synth_t *synth, voice_t *voices, int count, int sound, voice_t voice)
{
    int layers = bank_layer_count(synth->bank, sound);
    for (int i = 0; i < count && layers > 0; i++) {
        if (voices[i].layer)
            continue;
        voice.layer = &synth->bank->layers[sound++];
        voice.phase = voice.layer->wave == WAVE_NOISE ? ++synth->sounds_started : 0;
        voices[i] = voice;
        layers--;
    }
}

void synth_play(synth_t *synth, int sound, fix16_t gain, fix16_t octaves)
{
    start_voices(synth, synth->effects, SYNTH_EFFECT_VOICES, sound,
                 (voice_t){.gain = gain, .octaves = octaves});
}

void synth_hold(synth_t *synth, int slot, int sound, fix16_t gain, fix16_t octaves)
{
    voice_t *voice = &synth->held[slot];
    if (sound == NO_SOUND)
        return;
    if (!voice->layer)
        *voice =
            (voice_t){.layer = &synth->bank->layers[sound], .held = true, .phase = (uint32_t)slot};
    voice->gain = gain;
    voice->octaves = octaves;
}

void synth_sing(synth_t *synth, const song_t *song)
{
    synth->song = song;
    synth->step_clock = synth->chord_step = 0;
    memset(synth->places, 0, sizeof synth->places);
}

static void play_note(synth_t *synth, const track_t *track, const note_t *note)
{
    const song_t *song = synth->song;
    const chord_t *chord = &song->chords[synth->chord_step / SONG_STEPS_PER_BAR];
    voice_t voice = {
        .gain = (track->joins_with_flow ? synth->flow : FIX_ONE) * track->volume / PERCENT,
        .octaves = harmony_resolve(note->pitch, chord, track->lowest) * FIX_ONE / SEMITONES,
        .hold_ms = int_min(note->tied_steps * STEP_MS / song->tempo, VOICE_MAX_HOLD_MS)};
    if (voice.gain > 0)
        start_voices(synth, synth->music, SYNTH_MUSIC_VOICES, track->sound, voice);
}

static void play_step(synth_t *synth, int index)
{
    const track_t *track = &synth->song->tracks[index];
    const note_t *notes = synth->song->notes + track->first_note;
    int *next = &synth->places[index].note;
    int32_t *step = &synth->places[index].step;
    for (; *next < track->note_count && notes[*next].step == *step; ++*next)
        play_note(synth, track, &notes[*next]);
    if (++*step >= track->steps)
        *step = *next = 0;
}

static void advance_song(synth_t *synth)
{
    synth->step_clock -= synth->song->tempo;
    if (synth->step_clock >= 0)
        return;
    synth->step_clock += STEP_LENGTH;
    for (int i = 0; i < synth->song->track_count; i++)
        play_step(synth, i);
    if (++synth->chord_step >= synth->song->chord_count * SONG_STEPS_PER_BAR)
        synth->chord_step = 0;
}

typedef struct {
    int32_t dry[AUDIO_BLOCK], echoed[AUDIO_BLOCK];
} buses_t;

static void mix_voices(const synth_t *synth, voice_t *voices, int count, fix16_t volume,
                       fix16_t octaves, buses_t *buses)
{
    for (voice_t *voice = voices; voice < voices + count; voice++)
        if (voice->layer)
            voice_mix(voice, &synth->sines, volume, octaves,
                      voice->layer->echo ? buses->echoed : buses->dry);
}

/* A parabola takes the slope from 1 at the knee to 0 at the peak. */
static int16_t limit(int32_t sample)
{
    int32_t over = int_min((int32_t)fix_abs(sample) - KNEE, 1 << KNEE_BITS);
    if (over <= 0)
        return (int16_t)sample;
    int32_t size = KNEE + over - (over * over >> (KNEE_BITS + 1));
    return (int16_t)(sample < 0 ? -size : size);
}

static void make_block(synth_t *synth)
{
    buses_t buses = {0};
    if (synth->song)
        advance_song(synth);
    synth->effects_level = fix_approach(synth->effects_level, synth->effects_volume, VOLUME_GLIDE);
    synth->music_level = fix_approach(synth->music_level, synth->music_volume, VOLUME_GLIDE);
    mix_voices(synth, synth->music, SYNTH_MUSIC_VOICES, synth->music_level, 0, &buses);
    mix_voices(synth, synth->effects, SYNTH_EFFECT_VOICES, synth->effects_level, synth->octaves,
               &buses);
    mix_voices(synth, synth->held, SYNTH_HELD_VOICES, synth->effects_level, synth->octaves, &buses);

    int32_t *echo = synth->echo[synth->echo_block];
    synth->echo_block = synth->echo_block + 1 < SYNTH_ECHO_BLOCKS ? synth->echo_block + 1 : 0;
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        echo[i] = buses.echoed[i] + echo[i] * 3 / 8;
        synth->block[i] = limit(buses.dry[i] + echo[i]);
    }
    synth->block_left = AUDIO_BLOCK;
}

void synth_mix(synth_t *synth, int16_t *samples, int count)
{
    while (count > 0) {
        if (synth->block_left == 0)
            make_block(synth);
        int taken = int_min(count, synth->block_left);
        memcpy(samples, synth->block + AUDIO_BLOCK - synth->block_left,
               (size_t)taken * sizeof *samples);
        synth->block_left -= taken;
        samples += taken;
        count -= taken;
    }
}
