#include "audio/bank.h"

#include "config/claim.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SECTION "sound"

static const char *const WAVES[] = {"tone", "noise", NULL};

// clang-format off
#define KEY(label, field, ...) {.section = SECTION, .name = (label), .offset = offsetof(layer_t, field), __VA_ARGS__}
#define WHOLE(label, field, start, least, most, in) \
    KEY(label, field, .kind = CONFIG_WHOLE, .initial = (start), .low = (least), .high = (most), .unit = (in))
static const config_key_t KEYS[] = {
    KEY("wave", wave, .kind = CONFIG_CHOICE, .choices = WAVES),
    WHOLE("pitch", pitch, 440, 20, 6000, "Hz"),
    WHOLE("slide", slide, 0, -48, 48, "semitones"),
    WHOLE("delay", delay_ms, 0, 0, 5000, "ms"),
    WHOLE("attack", attack_ms, 4, 2, 5000, "ms"),
    WHOLE("decay", decay_ms, 150, 10, 10000, "ms"),
    WHOLE("volume", volume, 30, 0, 100, "%"),
    KEY("ratio", ratio, .kind = CONFIG_NUMBER, .initial = FIX_ONE, .high = 16 * FIX_ONE),
    KEY("depth", depth, .kind = CONFIG_NUMBER, .high = 6 * FIX_ONE, .unit = "radians"),
    WHOLE("vibrato", vibrato, 0, 0, 200, "cents"),
    KEY("echo", echo, .kind = CONFIG_SWITCH, .high = 1),
};
// clang-format on
static const config_table_t TABLE = {KEYS, COUNT_OF(KEYS)};

typedef struct {
    char name[BANK_NAME_SIZE];
    claim_t claims[COUNT_OF(KEYS)];
} section_t;

typedef struct {
    report_t *report;
    int refused_line;
    int count;
    section_t sections[BANK_MAX_LAYERS];
} reading_t;

/* The entry's section, which is added if it is new. NULL if it cannot be. */
static section_t *find_section(reading_t *reading, const ini_entry_t *entry)
{
    for (int i = 0; i < reading->count; i++)
        if (strcasecmp(reading->sections[i].name, entry->section) == 0)
            return &reading->sections[i];
    if (reading->count < BANK_MAX_LAYERS && strlen(entry->section) < BANK_NAME_SIZE) {
        section_t *section = &reading->sections[reading->count++];
        (void)snprintf(section->name, sizeof section->name, "%s", entry->section);
        return section;
    }
    if (reading->refused_line != entry->section_line)
        report_error(reading->report, entry->file, entry->section_line,
                     "there may be %d sections at most, with names of up to %d letters",
                     BANK_MAX_LAYERS, BANK_NAME_SIZE - 1);
    reading->refused_line = entry->section_line;
    return NULL;
}

static void take_entry(void *context, const ini_entry_t *entry)
{
    reading_t *reading = context;
    section_t *section = find_section(reading, entry);
    const config_key_t *key = claim_find_key(&TABLE, entry, "a sound", reading->report);
    int32_t value = 0;
    if (key && value_parse(key, entry, &value, reading->report) && section)
        claim_make(&section->claims[key - KEYS], entry, value, reading->report);
}

/* `[land]` and `[land 2]` are layers of one sound, wherever they stand in the file. */
static void add_layer(bank_t *bank, const section_t *section)
{
    layer_t layer = {0};
    config_defaults(&TABLE, &layer);
    memcpy(layer.name, section->name, strcspn(section->name, " "));
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (claim_stands(&section->claims[i]))
            config_put(&KEYS[i], &layer, section->claims[i].value);

    int first = bank_find(bank, layer.name);
    int place = first == NO_SOUND ? bank->count : first + bank_layer_count(bank, first);
    memmove(&bank->layers[place + 1], &bank->layers[place],
            (size_t)(bank->count++ - place) * sizeof layer);
    bank->layers[place] = layer;
}

bool bank_load_text(bank_t *bank, const char *name, const char *text, report_t *report)
{
    int errors = report->errors;
    reading_t reading = {.report = report};
    ini_file_browse(name, text, take_entry, &reading, report);
    bank->count = 0;
    for (int i = 0; i < reading.count; i++)
        add_layer(bank, &reading.sections[i]);
    return report->errors == errors;
}

int bank_find(const bank_t *bank, const char *name)
{
    for (int i = 0; i < bank->count; i++)
        if (strcasecmp(bank->layers[i].name, name) == 0)
            return i;
    return NO_SOUND;
}

int bank_layer_count(const bank_t *bank, int first)
{
    int count = 0;
    while (first != NO_SOUND && first + count < bank->count &&
           strcasecmp(bank->layers[first + count].name, bank->layers[first].name) == 0)
        count++;
    return count;
}
