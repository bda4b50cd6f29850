#include "audio/song.h"

#include "config/claim.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    DEFAULT_TEMPO = 100,
    DEFAULT_LOWEST = -9, /* c4 */
};

#define SPACES " \t"
#define TOO_MANY_NOTES "the song has too many notes"

enum {
    KEY_TEMPO,
    KEY_CHORDS,
};

static const config_key_t SONG_KEYS[] = {
    [KEY_TEMPO] =
        {.section = "song", .name = "tempo", .kind = CONFIG_WHOLE, .low = 30, .high = 300},
    [KEY_CHORDS] = {.section = "song", .name = "chords", .kind = CONFIG_TEXT},
};

enum {
    KEY_BAR,
    KEY_REST,
    KEY_LOOP,
    KEY_AGAIN,
    KEY_LOWEST,
    KEY_VOLUME,
    KEY_FLOW,
    TRACK_KEY_COUNT,
};

static const config_key_t TRACK_KEYS[TRACK_KEY_COUNT] = {
    [KEY_BAR] = {.name = "bar", .kind = CONFIG_TEXT},
    [KEY_REST] =
        {.name = "rest", .kind = CONFIG_WHOLE, .low = 1, .high = SONG_MAX_BARS, .unit = "bars"},
    [KEY_LOOP] =
        {.name = "loop", .kind = CONFIG_WHOLE, .low = 1, .high = SONG_MAX_BARS, .unit = "bars"},
    [KEY_AGAIN] = {.name = "again", .kind = CONFIG_TEXT},
    [KEY_LOWEST] = {.name = "lowest", .kind = CONFIG_TEXT},
    [KEY_VOLUME] = {.name = "volume", .kind = CONFIG_WHOLE, .high = PERCENT, .unit = "%"},
    [KEY_FLOW] = {.name = "flow", .kind = CONFIG_SWITCH, .high = 1},
};

/* Of the track that is being read. */
typedef struct {
    track_t *track;      /* NULL in a section that is being skipped */
    int tie_from;        /* the first note of the word that a tie would hold */
    int32_t phrase_step; /* where the bars that a loop would repeat begin */
    claim_t claims[TRACK_KEY_COUNT];
} writing_t;

typedef struct {
    song_t *song;
    const bank_t *bank;
    report_t *report;
    int section_line;
    writing_t writing;
    claim_t tempo;
    int first_chord_tone_line;
} reading_t;

/* These all return what is wrong, or NULL. */
static const char *take_word(reading_t *reading, const ini_entry_t *entry, const char *word,
                             int32_t step, int32_t steps)
{
    song_t *song = reading->song;
    const char *end = word + strcspn(word, SPACES "|");
    if (end == word + 1 && *word == '-') {
        for (int i = reading->writing.tie_from; i < song->note_count; i++)
            song->notes[i].tied_steps =
                (int16_t)int_min(song->notes[i].tied_steps + steps, INT16_MAX);
        return reading->writing.tie_from < song->note_count ? NULL : "a tie must follow a note";
    }
    reading->writing.tie_from = song->note_count;
    if (end == word + 1 && *word == '.')
        return NULL;
    for (const char *at = word;; at++) {
        note_t note = {.step = step};
        if (!harmony_take_pitch(&at, &note.pitch) || (at != end && *at != '+'))
            return "write notes such as c4, fs3 or c4+e4, and a dot for a rest";
        if (song->note_count == SONG_MAX_NOTES)
            return TOO_MANY_NOTES;
        song->notes[song->note_count++] = note;
        if (note.pitch.kind != PITCH_FIXED && !reading->first_chord_tone_line)
            reading->first_chord_tone_line = entry->line;
        if (at == end)
            return NULL;
    }
}

static const char *next_word(const char *word)
{
    word += strcspn(word, SPACES "|");
    return word + strspn(word, SPACES);
}

static const char *lengthen(track_t *track, int32_t bars)
{
    if (track->steps / SONG_STEPS_PER_BAR + bars > SONG_MAX_BARS)
        return "the track has too many bars";
    track->steps += bars * SONG_STEPS_PER_BAR;
    return NULL;
}

static const char *take_bars(reading_t *reading, const ini_entry_t *entry)
{
    track_t *track = reading->writing.track;
    for (const char *word = entry->value;; word += 1 + strspn(word + 1, SPACES)) {
        int words = 0;
        for (const char *counted = word; *counted && *counted != '|'; counted = next_word(counted))
            words++;
        if (words == 0 || SONG_STEPS_PER_BAR % words != 0)
            return "a bar has 1, 2, 3, 4, 6, 8, 12, 16, 24 or 48 words";
        const int32_t first = track->steps, steps = SONG_STEPS_PER_BAR / words;
        const char *fault = lengthen(track, 1);
        for (int i = 0; i < words && !fault; i++, word = next_word(word))
            fault = take_word(reading, entry, word, first + i * steps, steps);
        if (fault || !*word)
            return fault;
    }
}

/* Adds `bars` that repeat the track's own from `step` on, even as those are being added. */
static const char *repeat(song_t *song, track_t *track, int32_t step, int32_t bars)
{
    const int32_t later = track->steps - step;
    const char *fault = lengthen(track, bars);
    for (int i = track->first_note; !fault && i < song->note_count; i++) {
        note_t note = song->notes[i];
        if (note.step < step || note.step + later >= track->steps)
            continue;
        if (song->note_count == SONG_MAX_NOTES)
            return TOO_MANY_NOTES;
        note.step += later;
        song->notes[song->note_count++] = note;
    }
    return fault;
}

static const char *take_loop(song_t *song, const writing_t *writing, int32_t bars)
{
    int32_t written = (writing->track->steps - writing->phrase_step) / SONG_STEPS_PER_BAR;
    if (written == 0 || written > bars)
        return "a loop follows the bars that it repeats, and is at least as long as they are";
    return repeat(song, writing->track, writing->phrase_step, bars - written);
}

static const char *take_again(song_t *song, track_t *track, const char *text)
{
    char *end = NULL;
    long first = strtol(text, &end, DECIMAL), last = first;
    end += strspn(end, SPACES);
    if (*end == '-')
        last = strtol(end + 1, &end, DECIMAL);
    if (*end || first < 1 || last < first || last > track->steps / SONG_STEPS_PER_BAR)
        return "name bars that this track has had already, such as 1-8";
    return repeat(song, track, (int32_t)(first - 1) * SONG_STEPS_PER_BAR,
                  (int32_t)(last - first + 1));
}

static const char *take_chords(song_t *song, const char *text)
{
    for (; *text; text += strspn(text, SPACES "|")) {
        if (song->chord_count == SONG_MAX_CHORDS)
            return "the song has too many chords";
        if (!harmony_take_chord(&text, &song->chords[song->chord_count]))
            return "write chords such as c, fs:m, bb:7, a:m7, g:maj7 or d:sus";
        song->chord_count++;
    }
    return NULL;
}

static const char *take_setting(reading_t *reading, const ini_entry_t *entry, int key,
                                int32_t value)
{
    writing_t *writing = &reading->writing;
    const char *text = entry->value;
    pitch_t pitch = {0};
    if (key == KEY_LOWEST &&
        (!harmony_take_pitch(&text, &pitch) || *text || pitch.kind != PITCH_FIXED))
        return "the lowest note is written as c4 or fs3 is";
    value = key == KEY_LOWEST ? pitch.value : value;
    claim_make(&writing->claims[key], entry, value, reading->report);
    if (key == KEY_FLOW)
        writing->track->joins_with_flow = value != 0;
    else
        *(key == KEY_LOWEST ? &writing->track->lowest : &writing->track->volume) = value;
    return NULL;
}

static const char *take_track_key(reading_t *reading, const ini_entry_t *entry)
{
    song_t *song = reading->song;
    writing_t *writing = &reading->writing;
    const config_key_t *key = claim_find_key(&(config_table_t){TRACK_KEYS, TRACK_KEY_COUNT}, entry,
                                             "a track", reading->report);
    int32_t value = 0;
    if (!key || (key->kind != CONFIG_TEXT && !value_parse(key, entry, &value, reading->report)))
        return NULL;
    const int which = (int)(key - TRACK_KEYS);
    if (which >= KEY_LOWEST)
        return take_setting(reading, entry, which, value);
    if (which == KEY_BAR)
        return take_bars(reading, entry);
    const char *fault = which == KEY_REST   ? lengthen(writing->track, value)
                        : which == KEY_LOOP ? take_loop(song, writing, value)
                                            : take_again(song, writing->track, entry->value);
    writing->phrase_step = writing->track->steps;
    writing->tie_from = song->note_count;
    return fault;
}

static const char *take_song_key(reading_t *reading, const ini_entry_t *entry)
{
    const config_key_t *key = claim_find_key(&(config_table_t){SONG_KEYS, COUNT_OF(SONG_KEYS)},
                                             entry, "[song]", reading->report);
    int32_t tempo = 0;
    if (key == &SONG_KEYS[KEY_CHORDS])
        return take_chords(reading->song, entry->value);
    if (key && value_parse(key, entry, &tempo, reading->report))
        claim_make(&reading->tempo, entry, tempo, reading->report);
    return NULL;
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
        song->tracks[song->track_count] = (track_t){sound, .first_note = song->note_count,
                                                    .lowest = DEFAULT_LOWEST, .volume = PERCENT};
        return &song->tracks[song->track_count++];
    }
    return NULL;
}

static void take_entry(void *context, const ini_entry_t *entry)
{
    reading_t *reading = context;
    const char *fault = NULL;
    if (strcasecmp(entry->section, SONG_KEYS->section) == 0) {
        fault = take_song_key(reading, entry);
    } else {
        if (entry->section_line != reading->section_line)
            reading->writing =
                (writing_t){add_track(reading, entry), .tie_from = reading->song->note_count};
        reading->section_line = entry->section_line;
        track_t *track = reading->writing.track;
        if (!track)
            return;
        fault = take_track_key(reading, entry);
        track->note_count = reading->song->note_count - track->first_note;
    }
    if (fault)
        report_error(reading->report, entry->file, entry->line, "%s", fault);
}

bool song_load_text(song_t *song, const bank_t *bank, const char *name, const char *text,
                    report_t *report)
{
    int errors = report->errors;
    reading_t reading = {song, bank, report, .section_line = -1};
    song->track_count = song->note_count = song->chord_count = 0;
    ini_file_browse(name, text, take_entry, &reading, report);
    song->tempo = claim_stands(&reading.tempo) ? reading.tempo.value : DEFAULT_TEMPO;
    if (reading.first_chord_tone_line && song->chord_count == 0) {
        report_error(report, name, reading.first_chord_tone_line,
                     "this bar plays the tones of a chord, but [song] has no chords");
        song->track_count = 0;
    }
    return report->errors == errors;
}
