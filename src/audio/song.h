/* A piece of music. In its INI file each section is a track, named after its instrument:
 *
 *     [song]
 *     tempo = 96
 *     chords = c a:m
 *     [flute]
 *     bar = c5 - e5 g5 | a5 - - .
 *     [harp]
 *     bar = 1 2 3 2
 *
 * The words of a bar share it evenly. Each is a note, a tone of the bar's chord, a rest or a tie.
 * Each track repeats at its own length. docs/sound.md has the rest. */
#ifndef AUDIO_SONG_H
#define AUDIO_SONG_H

#include "audio/bank.h"
#include "audio/harmony.h"

#define SONG_STEPS_PER_BAR 48
#define SONG_BEATS_PER_BAR 4
#define SONG_MAX_TRACKS 8
#define SONG_MAX_NOTES 4096
#define SONG_MAX_BARS 4096 /* in a track */
#define SONG_MAX_CHORDS 256

typedef struct {
    int32_t step;
    int16_t tied_steps; /* for which it is held before it dies away */
    pitch_t pitch;
} note_t;

typedef struct {
    int sound;
    int first_note, note_count;
    int32_t steps;
    int32_t lowest; /* of the chords' tones, in semitones */
    int32_t volume; /* percent */
    flag_t joins_with_flow;
} track_t;

/* All zeros is silence. */
typedef struct {
    int32_t tempo;                   /* beats a minute */
    chord_t chords[SONG_MAX_CHORDS]; /* one a bar */
    int chord_count;
    track_t tracks[SONG_MAX_TRACKS];
    int track_count;
    note_t notes[SONG_MAX_NOTES];
    int note_count;
} song_t;

/* Faults are handled as in config.h. */
bool song_load_text(song_t *song, const bank_t *bank, const char *name, const char *text,
                    report_t *report);

#endif
