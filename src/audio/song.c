#include "audio/song.h"

#include "config/claim.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    SEMITONES = 12,
    HOME_OCTAVE = 4,
    DEFAULT_TEMPO = 100,
};

static const config_key_t TEMPO = {
    .section = "song", .name = "tempo", .kind = CONFIG_WHOLE, .low = 30, .high = 300};
static const config_key_t BAR = {.name = "bar", .kind = CONFIG_TEXT};

typedef struct {
    song_t *song;
    const bank_t *bank;
    report_t *report;
    int section_line;
    track_t *track; /* NULL in a section that is being skipped */
    claim_t tempo;
} reading_t;

/* Reads a note such as `fs3` or `bb4`, and moves `text` past it. In INI, # starts a comment. */
static bool take_note(const char **text, int32_t *semitones)
{
    static const int from_a[] = {0, 2, -9, -7, -5, -4, -2};
    const char *at = *text;
    int letter = tolower((unsigned char)*at++);
    if (letter < 'a' || letter > 'g')
        return false;
    int accidental = tolower((unsigned char)*at);
    *semitones = from_a[letter - 'a'] + (accidental == 's') - (accidental == 'b');
    at += accidental == 's' || accidental == 'b';
    if (*at < '0' || *at > '8')
        return false;
    *semitones += (*at++ - '0' - HOME_OCTAVE) * SEMITONES;
    *text = at;
    return true;
}

/* Returns what is wrong, or NULL. */
static const char *take_chord(song_t *song, const char *word, size_t length, int32_t step)
{
    if (length == 1 && word[0] == '.')
        return NULL;
    for (const char *at = word;; at++) {
        note_t note = {.step = step};
        if (!take_note(&at, &note.semitones) || (at != word + length && *at != '+'))
            return "write notes such as c4, fs3 or c4+e4, and a dot for a rest";
        if (song->note_count == SONG_MAX_NOTES)
            return "the song has too many notes";
        song->notes[song->note_count++] = note;
        if (at == word + length)
            return NULL;
    }
}

static const char *next_word(const char *word)
{
    word += strcspn(word, " \t");
    return word + strspn(word, " \t");
}

static const char *take_bar(song_t *song, track_t *track, const char *bar)
{
    int words = 0;
    for (const char *word = bar; *word; word = next_word(word))
        words++;
    if (words == 0 || SONG_STEPS_PER_BAR % words != 0)
        return "a bar has 1, 2, 3, 4, 6, 8, 12, 16, 24 or 48 words";
    const char *fault = NULL;
    int32_t step = track->steps;
    for (const char *word = bar; *word && !fault; word = next_word(word)) {
        fault = take_chord(song, word, strcspn(word, " \t"), step);
        step += SONG_STEPS_PER_BAR / words;
    }
    track->steps += SONG_STEPS_PER_BAR;
    track->note_count = song->note_count - track->first_note;
    return fault;
}

static track_t *add_track(const reading_t *reading, const ini_entry_t *entry)
{
    song_t *song = reading->song;
    int sound = bank_find(reading->bank, entry->section);
    if (sound == NO_SOUND)
        report_error(reading->report, entry->file, entry->section_line,
                     "sounds.ini has no instrument '%s'", entry->section);
    else if (song->track_count == SONG_MAX_TRACKS)
        report_error(reading->report, entry->file, entry->section_line,
                     "a song may have %d tracks at most", SONG_MAX_TRACKS);
    else {
        song->tracks[song->track_count] = (track_t){.sound = sound, .first_note = song->note_count};
        return &song->tracks[song->track_count++];
    }
    return NULL;
}

static void take_entry(void *context, const ini_entry_t *entry)
{
    reading_t *reading = context;
    int32_t tempo = 0;
    if (strcasecmp(entry->section, TEMPO.section) == 0) {
        if (claim_find_key(&(config_table_t){&TEMPO, 1}, entry, "[song]", reading->report) &&
            value_parse(&TEMPO, entry, &tempo, reading->report))
            claim_make(&reading->tempo, entry, tempo, reading->report);
        return;
    }
    if (entry->section_line != reading->section_line)
        reading->track = add_track(reading, entry);
    reading->section_line = entry->section_line;
    if (!reading->track ||
        !claim_find_key(&(config_table_t){&BAR, 1}, entry, "a track", reading->report))
        return;
    const char *fault = take_bar(reading->song, reading->track, entry->value);
    if (fault)
        report_error(reading->report, entry->file, entry->line, "%s", fault);
}

bool song_load_text(song_t *song, const bank_t *bank, const char *name, const char *text,
                    report_t *report)
{
    int errors = report->errors;
    reading_t reading = {song, bank, report, .section_line = -1};
    song->track_count = song->note_count = 0;
    ini_file_browse(name, text, take_entry, &reading, report);
    song->tempo = claim_stands(&reading.tempo) ? reading.tempo.value : DEFAULT_TEMPO;
    return report->errors == errors;
}
