/* Notes and chords, and their names. Pitches are semitones from a4, which plays an instrument at
 * its own pitch. */
#ifndef AUDIO_HARMONY_H
#define AUDIO_HARMONY_H

#include "base/common.h"

#define SEMITONES 12

typedef struct {
    int16_t root;   /* 0 to 11 */
    uint16_t tones; /* bit n is n semitones above the root */
} chord_t;

typedef enum {
    PITCH_FIXED,      /* `value` itself */
    PITCH_CHORD_TONE, /* number `value`, from 0, going up from the track's lowest note */
    PITCH_FROM_ROOT,  /* `value` above the chord's lowest root */
} pitch_kind_t;

typedef struct {
    uint8_t kind; /* a pitch_kind_t */
    int8_t value;
} pitch_t;

/* Each reads one, such as `fs3`, `2` or `r`, or `bb:m7`, and moves `text` past it. */
bool harmony_take_pitch(const char **text, pitch_t *pitch);
bool harmony_take_chord(const char **text, chord_t *chord);

int32_t harmony_resolve(pitch_t pitch, const chord_t *chord, int32_t lowest);

#endif
