/* A piece of music. In its INI file each section is a track, named after its instrument:
 *
 *     [song]
 *     tempo = 96
 *     [harp]
 *     bar = c4 e4 g4 . c5+e5 . g4 .
 *
 * The words of a bar share it evenly, a dot is a rest, and fs4 is F sharp. Each track repeats at
 * its own length. */
#ifndef AUDIO_SONG_H
#define AUDIO_SONG_H

#include "audio/bank.h"

#define SONG_STEPS_PER_BAR 48
#define SONG_BEATS_PER_BAR 4
#define SONG_MAX_TRACKS 8
#define SONG_MAX_NOTES 1024

typedef struct {
    int32_t step;
    int32_t semitones; /* from a4, which plays an instrument at its own pitch */
} note_t;

typedef struct {
    int sound;
    int first_note, note_count;
    int32_t steps;
} track_t;

/* All zeros is silence. */
typedef struct {
    int32_t tempo; /* beats a minute */
    track_t tracks[SONG_MAX_TRACKS];
    int track_count;
    note_t notes[SONG_MAX_NOTES];
    int note_count;
} song_t;

/* Faults are handled as in config.h. */
bool song_load_text(song_t *song, const bank_t *bank, const char *name, const char *text,
                    report_t *report);

#endif
