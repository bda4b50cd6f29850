#include "audio/harmony.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    HOME_OCTAVE = 4,
    FIFTH = 7,
};

#define TONES(a, b, c) (1 | 1 << (a) | 1 << (b) | 1 << (c))

static const struct {
    const char *name;
    uint16_t tones;
} KINDS[] = {
    {"", TONES(0, 4, 7)},     {":m", TONES(0, 3, 7)},     {":7", TONES(4, 7, 10)},
    {":m7", TONES(3, 7, 10)}, {":maj7", TONES(4, 7, 11)}, {":sus", TONES(0, 5, 7)},
};

/* In INI, # starts a comment, so a sharp is `s`. */
static bool take_letter(const char **text, int *semitones)
{
    static const int from_a[] = {0, 2, -9, -7, -5, -4, -2};
    int letter = tolower((unsigned char)**text);
    if (letter < 'a' || letter > 'g')
        return false;
    int accidental = tolower((unsigned char)*++*text);
    *semitones = from_a[letter - 'a'] + (accidental == 's') - (accidental == 'b');
    *text += accidental == 's' || accidental == 'b';
    return true;
}

bool harmony_take_pitch(const char **text, pitch_t *pitch)
{
    int first = tolower((unsigned char)**text), semitones = 0;
    if (first >= '1' && first <= '9') {
        *pitch = (pitch_t){PITCH_CHORD_TONE, (int8_t)(first - '1')};
    } else if (first == 'r' || first == 'v' || first == 'o') {
        *pitch = (pitch_t){PITCH_FROM_ROOT, (int8_t)(first == 'r'   ? 0
                                                     : first == 'v' ? FIFTH
                                                                    : SEMITONES)};
    } else if (take_letter(text, &semitones) && **text >= '0' && **text <= '8') {
        *pitch =
            (pitch_t){PITCH_FIXED, (int8_t)(semitones + (**text - '0' - HOME_OCTAVE) * SEMITONES)};
    } else {
        return false;
    }
    ++*text;
    return true;
}

bool harmony_take_chord(const char **text, chord_t *chord)
{
    int root = 0;
    if (!take_letter(text, &root))
        return false;
    size_t length = strcspn(*text, " \t|");
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (strlen(KINDS[i].name) == length && strncasecmp(*text, KINDS[i].name, length) == 0) {
            *chord = (chord_t){(int16_t)((root + SEMITONES) % SEMITONES), KINDS[i].tones};
            *text += length;
            return true;
        }
    }
    return false;
}

int32_t harmony_resolve(pitch_t pitch, const chord_t *chord, int32_t lowest)
{
    if (pitch.kind == PITCH_FIXED)
        return pitch.value;
    int32_t root = lowest + ((chord->root - lowest) % SEMITONES + SEMITONES) % SEMITONES;
    if (pitch.kind == PITCH_FROM_ROOT)
        return root + pitch.value;
    int32_t semitones = lowest, above_root = lowest - root + (root > lowest ? SEMITONES : 0);
    for (int to_pass = (uint8_t)pitch.value; !(chord->tones >> above_root & 1) || to_pass-- > 0;
         semitones++)
        above_root = above_root + 1 < SEMITONES ? above_root + 1 : 0;
    return semitones;
}
