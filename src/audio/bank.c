#include "audio/bank.h"

#include "config/value.h"

#include <stdio.h>
#include <string.h>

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
    KEY("echo", echo, .kind = CONFIG_SWITCH, .high = 1),
};
// clang-format on
static const config_table_t TABLE = {KEYS, COUNT_OF(KEYS)};

typedef struct {
    bank_t *bank;
    report_t *report;
    int section_line;
    layer_t *layer; /* NULL in a section that is being skipped */
} reading_t;

/* `[land]` and `[land 2]` are layers of one sound. */
static layer_t *add_layer(bank_t *bank, const ini_entry_t *entry, report_t *report)
{
    size_t length = strcspn(entry->section, " ");
    if (bank->count == BANK_MAX_LAYERS || length >= BANK_NAME_SIZE) {
        report_error(report, entry->file, entry->section_line,
                     "there may be %d sections at most, with names of up to %d letters",
                     BANK_MAX_LAYERS, BANK_NAME_SIZE - 1);
        return NULL;
    }
    layer_t *layer = &bank->layers[bank->count++];
    config_defaults(&TABLE, layer);
    (void)snprintf(layer->name, sizeof layer->name, "%.*s", (int)length, entry->section);
    return layer;
}

static void take_entry(void *context, const ini_entry_t *entry)
{
    reading_t *reading = context;
    if (entry->section_line != reading->section_line)
        reading->layer = add_layer(reading->bank, entry, reading->report);
    reading->section_line = entry->section_line;
    const config_key_t *key = config_find(&TABLE, SECTION, entry->key);
    int32_t value = 0;
    if (!key)
        report_error(reading->report, entry->file, entry->line,
                     "a sound has no key '%s'; the top of the shipped file lists them", entry->key);
    else if (value_parse(key, entry, &value, reading->report) && reading->layer)
        config_put(key, reading->layer, value);
}

bool bank_load_text(bank_t *bank, const char *name, const char *text, report_t *report)
{
    int errors = report->errors;
    bank->count = 0;
    ini_file_browse(name, text, take_entry, &(reading_t){bank, report, -1, NULL}, report);
    return report->errors == errors;
}

int bank_find(const bank_t *bank, const char *name)
{
    for (int i = 0; i < bank->count; i++)
        if (strcmp(bank->layers[i].name, name) == 0)
            return i;
    return NO_SOUND;
}

int bank_layer_count(const bank_t *bank, int first)
{
    int count = 0;
    while (first != NO_SOUND && first + count < bank->count &&
           strcmp(bank->layers[first + count].name, bank->layers[first].name) == 0)
        count++;
    return count;
}
