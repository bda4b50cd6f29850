/* Every kind of text file, saved in every way that people save them, reads as the clean one does.
 * What is wrong gets its file, its line and its cause. */
#include "audio/song.h"
#include "base/checksum.h"
#include "base/text.h"
#include "content/input_files.h"
#include "play/play.h"
#include "sim/script.h"
#include "support/map_text.h"
#include "support/unit.h"

#include <ctype.h>

#define SCRATCH BUILD_FOLDER "/tests/game/text"
#define SOUNDS_FILE "data/sound/sounds.ini"

/* Each gives a hash of what it has read from SCRATCH. */
typedef uint32_t reader_fn(report_t *report);

static uint32_t read_tuning(report_t *report)
{
    tuning_t tuning = tuning_default();
    (void)config_load(&tuning_table, &tuning, SCRATCH, report);
    return tuning_hash(&tuning);
}

static uint32_t read_materials(report_t *report)
{
    materials_t materials = {0};
    (void)materials_load(&materials, SCRATCH, report);
    uint32_t hash = HASH_START;
    for (int i = 0; i < materials.count; i++) {
        material_t found = materials_find(&materials, text_lower_case(materials.rules[i].pattern));
        hash = hash_word(hash_word(hash, found.flags), found.footstep);
    }
    return hash;
}

static void read_bank(bank_t *bank, const char *path, report_t *report)
{
    buffer_t text = {0};
    assert_true(text_read(path, MEBIBYTE, &text, report));
    (void)bank_load_text(bank, path, (const char *)text.data, report);
    buffer_free(&text);
}

static uint32_t read_sounds(report_t *report)
{
    static bank_t bank;
    read_bank(&bank, SCRATCH, report);
    int land = bank_find(&bank, "land");
    uint32_t hash = hash_word((uint32_t)land, (uint32_t)bank_layer_count(&bank, land));
    for (int i = 0; i < bank.count; i++)
        hash = hash_bytes(hash, &bank.layers[i].wave, sizeof(layer_t) - offsetof(layer_t, wave));
    return hash;
}

static uint32_t read_song(report_t *report)
{
    static bank_t bank;
    song_t song = {0};
    buffer_t text = {0};
    read_bank(&bank, SOUNDS_FILE, report);
    assert_true(text_read(SCRATCH, MEBIBYTE, &text, report));
    (void)song_load_text(&song, &bank, SCRATCH, (const char *)text.data, report);
    buffer_free(&text);
    return hash_bytes(HASH_START, &song, sizeof song);
}

static uint32_t read_script(report_t *report)
{
    script_t script;
    if (!script_load(&script, SCRATCH, report))
        return 0;
    uint32_t hash = HASH_START;
    for (int32_t i = 0; i < script.ticks; i++) {
        input_t input = script_next(&script);
        hash = hash_bytes(hash, &input, sizeof input);
    }
    script_free(&script);
    return hash;
}

static uint32_t read_map(report_t *report)
{
    buffer_t image = {0};
    level_t level;
    if (!compile_file(SCRATCH, &(compile_options_t){.fast = true}, &image, report))
        return 0;
    assert_true(level_open(&level, SCRATCH, image.data, image.size, report));
    uint32_t hash = hash_bytes(level_play_hash(&level), &level.world, sizeof level.world);
    hash = hash_bytes(hash, level.surfaces.items, level.surfaces.count * sizeof(surface_t));
    level_close(&level);
    buffer_free(&image);
    return hash;
}

typedef struct {
    const char *name;
    const char *start;
    const char *from, *to; /* each `from` is replaced */
    enum {
        AS_IS,
        UPPER_CASE,
        UTF16_LOW_FIRST,
        UTF16_HIGH_FIRST,
        NO_LAST_NEWLINE,
    } manner;
} way_t;

static const way_t WAYS[] = {
    {"a byte-order mark", .start = "\xef\xbb\xbf"},
    {"Notepad's UTF-16", "\xff\xfe", "\n", "\r\n", UTF16_LOW_FIRST},
    {"big-endian UTF-16", "\xfe\xff", .manner = UTF16_HIGH_FIRST},
    {"UTF-16 with no mark", .manner = UTF16_LOW_FIRST},
    {"CRLF", .from = "\n", .to = "\r\n"},
    {"CR", .from = "\n", .to = "\r"},
    {"capitals", .manner = UPPER_CASE},
    {"tabs", .from = " ", .to = "\t"},
    {"no-break spaces", .from = " ", .to = "\xc2\xa0"},
    {"trailing comments", .from = "\n", .to = " // a = b\n"},
    {"no leading zero", .from = " 0.", .to = " ."},
    {"exponents", .from = " 100\n", .to = " 1e2\n"},
    {"no last newline", .manner = NO_LAST_NEWLINE},
    {"decimal commas", .from = "0.5", .to = "0,5"},
};

static void save_as(const way_t *way, const char *text)
{
    buffer_t changed = {0}, file = {0};
    for (const char *at = text; *at;) {
        bool found = way->from && strncmp(at, way->from, strlen(way->from)) == 0;
        buffer_put(&changed, found ? way->to : at, found ? strlen(way->to) : 1);
        at += found ? strlen(way->from) : 1;
    }
    buffer_printf(&file, "%s", way->start ? way->start : "");
    for (size_t i = 0; i + (way->manner == NO_LAST_NEWLINE) < changed.size; i++) {
        uint8_t byte = changed.data[i];
        if (way->manner == UTF16_LOW_FIRST || way->manner == UTF16_HIGH_FIRST)
            buffer_put_u16(&file, (uint16_t)(way->manner == UTF16_LOW_FIRST ? byte : byte << 8));
        else
            buffer_put_u8(&file, way->manner == UPPER_CASE ? (uint8_t)toupper(byte) : byte);
    }
    assert_true(file_write(SCRATCH, file.data, file.size, &(report_t){0}));
    buffer_free(&changed);
    buffer_free(&file);
}

static uint32_t read_as(reader_fn *read, const way_t *way, const char *text)
{
    report_t report = {.quiet = true};
    save_as(way, text);
    uint32_t hash = read(&report);
    if (report.errors + report.warnings > 0)
        fail_msg("with %s: %s%s", way->name, report.first_error, report.last_warning);
    return hash;
}

static const way_t CLEAN = {.name = "no change"};

static void check_ways(reader_fn *read, const char *text, size_t way_count)
{
    uint32_t wanted = read_as(read, &CLEAN, text);
    for (const way_t *way = WAYS; way < WAYS + way_count; way++)
        if (read_as(read, way, text) != wanted)
            fail_msg("with %s it reads differently", way->name);
}

static void check_file(reader_fn *read, const char *path)
{
    buffer_t text = {0};
    assert_true(text_read(path, MEBIBYTE, &text, &(report_t){0}));
    check_ways(read, (const char *)text.data, COUNT_OF(WAYS));
    buffer_free(&text);
}

TEST(test_ini_files_read_the_same_however_they_are_saved)
{
    check_file(read_tuning, "data/presets/weight.ini");
    check_file(read_materials, "data/materials.ini");
    check_file(read_sounds, SOUNDS_FILE);
    check_file(read_song, "data/music/trial.ini");
}

TEST(test_a_map_reads_the_same_however_it_is_saved)
{
    check_file(read_map, "tests/samples/sampler.map");
}

/* But for decimal commas, since a comma parts the two numbers of a pair. */
TEST(test_a_script_reads_the_same_however_it_is_saved)
{
    check_ways(read_script, "# go\n 100\n20 move= 0.5,1 sprint jump\n3 look=1, 0.25 turn=9,0\n",
               COUNT_OF(WAYS) - 1);
}

TEST(test_the_layers_of_a_sound_need_not_stand_together)
{
    assert_int_equal(read_as(read_sounds, &CLEAN,
                             "[land]\npitch=50\n[a]\necho=1\n[land 2]\npitch=60\n[land]\ndecay=70"),
                     read_as(read_sounds, &CLEAN,
                             "[land]\npitch=50\ndecay=70\n[land 2]\npitch=60\n[a]\necho=1"));
}

static void check_fault(reader_fn *read, const char *text, int line, const char *cause)
{
    char place[FILE_MAX_PATH];
    report_t report = {.quiet = true};
    save_as(&CLEAN, text);
    (void)read(&report);
    assert_true(file_path(place, SCRATCH ":%d: ", line));
    assert_contains(report.first_error, place);
    assert_contains(report.first_error, cause);
}

TEST(test_faults_in_sounds_songs_and_scripts_are_named)
{
    check_fault(read_sounds, "[a]\npitch = 50\nPitch = 60\n", 3, "another value on line 2");
    check_fault(read_sounds, "[a]\npitch = 50\n[b]\n[A]\npitch = 60\n", 5, "on line 2");
    check_fault(read_sounds, "[a]\ndecya = 50\n", 2, "the nearest is `decay`");
    check_fault(read_sounds, "[a]\npitch = 5\n", 2, "20 to 6000 Hz");
    check_fault(read_song, "[song]\ntempo = 90\ntempo = 91\n", 3, "another value on line 2");
    check_fault(read_song, "[song]\ntemp = 90\n", 2, "the nearest is `tempo`");
    check_fault(read_song, "[harp]\nbars = c4\n", 2, "the nearest is `bar`");
    check_fault(read_song, "[harp]\nbar = c4 f#4\n", 2, "such as c4, fs3");
    check_fault(read_script, "1\n4x8 jump\n", 2, "not '4x8'");
    check_fault(read_script, "1 move=0,5,1\n", 1, "a point for decimals");
    check_fault(read_script, "1 move=0,1 move=1,0\n", 1, "twice");
    check_fault(read_script, "1 look=0,2\n", 1, "from -1 to 1");
}

static void check_map_fault(const char *keys, int line, const char *cause)
{
    buffer_t map = map_begin(keys);
    map_box(&map, point(0, 0, 0), point(64, 64, 64), "stone");
    map_end(&map, "");
    check_fault(read_map, (const char *)map.data, line, cause);
    buffer_free(&map);
}

TEST(test_ambiguous_keys_in_a_map_are_named)
{
    check_map_fault("\"fog_end\" \"900\"\n\"FOG_END\" \"800\"\n", 4, "\"900\" on line 3");
    check_map_fault("\"sky\" \"day\"\n\"sky\" \"dusk\"\n", 4, "\"day\" on line 3");
    check_map_fault("\"fog_end\" \"5,200\"\n", 3, "`5,200` in \"fog_end\" is ambiguous");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ini_files_read_the_same_however_they_are_saved),
        cmocka_unit_test(test_a_map_reads_the_same_however_it_is_saved),
        cmocka_unit_test(test_a_script_reads_the_same_however_it_is_saved),
        cmocka_unit_test(test_the_layers_of_a_sound_need_not_stand_together),
        cmocka_unit_test(test_faults_in_sounds_songs_and_scripts_are_named),
        cmocka_unit_test(test_ambiguous_keys_in_a_map_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
