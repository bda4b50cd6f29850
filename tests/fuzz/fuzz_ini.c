/* Each kind of INI file is read, and what is read can be used. The first byte picks the kind. */
#include "fuzz/fuzz.h"

#include "audio/synth.h"
#include "base/text.h"
#include "common/profile.h"

#include <string.h>

enum {
    SAMPLES = 512,
    SEED_BYTES = 600,
};

static bank_t shipped_bank;
static synth_t synth;

static bool read_tuning(const char *text, report_t *report)
{
    tuning_t tuning = tuning_default(), again = tuning;
    bool taken = config_load_text(&tuning_table, &tuning, "tuning.ini", text, report);
    if (memcmp(&again, &tuning, sizeof again) == 0)
        return taken;
    buffer_t saved = {0};
    config_print_changes(&tuning_table, &tuning, &again, &saved);
    fuzz_require(config_load_text(&tuning_table, &again, "saved.ini", (const char *)saved.data,
                                  &(report_t){0}) &&
                     memcmp(&again, &tuning, sizeof again) == 0,
                 "a tuning that is saved again reads the same");
    buffer_free(&saved);
    return taken;
}

static bool read_assignment(const char *text, report_t *report)
{
    tuning_t tuning = tuning_default();
    return config_set(&tuning_table, &tuning, text, report);
}

static bool read_materials(const char *text, report_t *report)
{
    static materials_t materials;
    materials.count = 0;
    bool taken = materials_load_text(&materials, "materials.ini", text, report);
    fuzz_require(materials_find(&materials, "base/stone_wood").footstep < FOOTSTEP_KIND_COUNT,
                 "a footstep is one of the kinds");
    return taken;
}

static bool read_profile(const char *text, report_t *report)
{
    static profile_t defaults, profile;
    const char *labels[HANDHOLD_BUTTON_COUNT];
    if (!defaults.roles[0][0])
        profile_defaults(&defaults);
    profile = defaults;
    bool taken = profile_load_text(&profile, "device.ini", text, report);
    profile_labels(&profile, labels);
    return taken;
}

static void listen(void)
{
    int16_t samples[SAMPLES];
    synth.effects_volume = synth.music_volume = FIX_ONE;
    synth_mix(&synth, samples, SAMPLES);
}

static bool read_sounds(const char *text, report_t *report)
{
    static bank_t bank;
    bool taken = bank_load_text(&bank, "sounds.ini", text, report);
    synth_start(&synth, &bank);
    for (int i = 0; i < bank.count; i++)
        synth_play(&synth, i, FIX_ONE, (i % 3 - 1) * FIX_ONE);
    listen();
    return taken;
}

static bool read_song(const char *text, report_t *report)
{
    static song_t song;
    bool taken = song_load_text(&song, &shipped_bank, "song.ini", text, report);
    synth_start(&synth, &shipped_bank);
    synth_sing(&synth, &song);
    listen();
    return taken;
}

static const struct {
    uint8_t letter;
    bool (*read)(const char *text, report_t *report);
} KINDS[] = {
    {'t', read_tuning}, {'a', read_assignment}, {'m', read_materials},
    {'s', read_sounds}, {'n', read_song},       {'p', read_profile},
};

/* A few sections at a time, since short inputs are quick. Returns the whole text. */
static buffer_t seed_sections(char letter, const char *path)
{
    buffer_t text = {0};
    fuzz_require(text_read(path, MEBIBYTE, &text, &(report_t){0}), "a seed is read");
    for (const char *start = (const char *)text.data; *start;) {
        const char *end = strstr(start + strnlen(start, SEED_BYTES), "\n[");
        size_t length = end ? (size_t)(end - start) : strlen(start);
        buffer_t seed = {0};
        buffer_printf(&seed, "%c%.*s", letter, (int)length, start);
        fuzz_seed(seed.data, seed.size);
        buffer_free(&seed);
        start += length;
    }
    return text;
}

void fuzz_prepare(void)
{
    static const char assignment[] = "ajump.height=48";
    fuzz_seed(assignment, strlen(assignment));
    fuzz_seed_folder("t", "data/presets", ".ini");
    fuzz_seed_folder("n", "data/music", ".ini");
    fuzz_seed_folder("p", "data/devices", ".ini");
    fuzz_seed_file("m", "data/materials.ini");
    buffer_t text = seed_sections('t', "data/tuning.ini");
    buffer_free(&text);
    text = seed_sections('s', "data/sound/sounds.ini");
    fuzz_require(
        bank_load_text(&shipped_bank, "sounds.ini", (const char *)text.data, &(report_t){0}),
        "the shipped sounds are read");
    buffer_free(&text);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    for (size_t i = 0; size > 0 && i < COUNT_OF(KINDS); i++) {
        buffer_t text;
        if (data[0] != KINDS[i].letter || !fuzz_text(&text, data + 1, size - 1))
            continue;
        report_t *report = fuzz_report();
        fuzz_verdict(KINDS[i].read((const char *)text.data, report), report);
        buffer_free(&text);
    }
}
