/* INI text as people save it gives the right value, and what is wrong gets its line and cause. */
#include "base/file.h"
#include "config/tuning.h"
#include "config/value.h"
#include "math/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define SCRATCH_FILE BUILD_FOLDER "/test_config.ini"

static report_t report;

static tuning_t load(const char *text)
{
    tuning_t tuning = tuning_default();
    report = (report_t){.quiet = true};
    bool sound = config_load_text(&tuning_table, &tuning, "t.ini", text, &report);
    assert_int_equal(sound, report.errors == 0);
    return tuning;
}

static void assert_error(const char *start, const char *cause)
{
    if (strncmp(report.first_error, start, strlen(start)) != 0 ||
        !strstr(report.first_error, cause))
        fail_msg("wanted `%s ... %s`, got `%s`", start, cause, report.first_error);
}

static void test_every_way_of_writing_a_value_reads_the_same(void **state)
{
    static const char *const texts[] = {
        "[jump]\nheight = 62.5\n",
        "\xef\xbb\xbf[jump]\nheight = 62.5\n",
        "[jump]\r\nheight = 62.5\r\n",
        "[jump]\rheight = 62.5\r",
        "[JUMP]\nHeight=62.5",
        "  [ jump ]  ; note\n\theight\t:\t62.5\t\n",
        "[jump] // note\nheight = 62.5 // note = 3\n",
        "[jump]\nheight = 62.5// note\n",
        "# note\n[jump]\nheight = 62.5 # note\n",
        "[jump]\nheight = 62,5\n",
        "[jump]\nheight = +062.50000000000000001\n",
        "[jump]\nheight = .625e2\n",
        "[jump]\nheight = 6250E-2\n",
        "[jump]\nheight = \"62.5\"\n",
        "[jump]\nheight\xc2\xa0=\xc2\xa0"
        "62.5\n",
        "[jump]\nheight = 62.5\nheight = 62,50\n",
        "[jump]\nenabled = 1\n[walk]\n[jump]\nheight = 62.5\n",
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(load(texts[i]).jump.height, F16(62.5));
        assert_string_equal(report.first_error, "");
    }
}

static void test_utf16_files_are_read(void **state)
{
    (void)state;
    buffer_t file = {0};
    buffer_put_u16(&file, 0xfeff);
    for (const char *at = "[jump]\r\nheight = 60\r\n"; *at; at++)
        buffer_put_u16(&file, (uint16_t)*at);
    tuning_t tuning = tuning_default();
    assert_true(file_write(SCRATCH_FILE, file.data, file.size, &report));
    assert_true(config_load(&tuning_table, &tuning, SCRATCH_FILE, &report));
    assert_int_equal(tuning.jump.height, F16(60));
    buffer_free(&file);
}

static void test_switches_take_words(void **state)
{
    (void)state;
    assert_true(load("[camera]\nfirst_person = YES").camera.first_person);
    assert_true(load("[camera]\nfirst_person = on").camera.first_person);
    assert_true(load("[camera]\nfirst_person = True").camera.first_person);
    assert_false(load("[sprint]\nauto = off").sprint.automatic);
    assert_false(load("[sprint]\nauto = no").sprint.automatic);
    assert_false(load("[sprint]\nauto = 0").sprint.automatic);
}

static void test_a_fault_names_its_line_and_cause_and_changes_nothing(void **state)
{
    static const char *const cases[][3] = {
        {"[jump]\nheight 60\n", "t.ini:2:", "no `=`"},
        {"[jump]\nheight 60 ; a = b\n", "t.ini:2:", "no `=`"},
        {"[crouch]\n[jump\nheight = 0.6\n", "t.ini:2:", "no closing `]`"},
        {"[crouch]\njump]\nheight = 0.6\n", "t.ini:2:", "no `=`"},
        {"[jump] height = 60\n", "t.ini:1:", "line of its own"},
        {"[]\nheight = 60\n", "t.ini:1:", "no name"},
        {"height = 60\n", "t.ini:1:", "before any `[section]`"},
        {"[jump]\n= 60\n", "t.ini:2:", "no key"},
        {"[jump]\nheight = 60\n\nheight = 70\n", "t.ini:4:", "70 here and 60 on line 2"},
        {"[jump]\nheight = 60\n[jump]\nheight = 70\n", "t.ini:4:", "line 2"},
        {"[jump]\nheight = 4x8\n", "t.ini:2:", "`4x8` is not a number"},
        {"[jump]\nheight = 60 units\n", "t.ini:2:", "not a number"},
        {"[jump]\nheight = 1e\n", "t.ini:2:", "not a number"},
        {"[jump]\nheight = nan\n", "t.ini:2:", "not a number"},
        {"[jump]\nheight = \"\"\n", "t.ini:2:", "not a number"},
        {"[jump]\nheight = \"60\n", "t.ini:2:", "never closed"},
        {"[jump]\nheight = #ff00ff\n", "t.ini:2:", "no value"},
        {"[jump]\nheight = 9000\n", "t.ini:2:", "8 to 256 units"},
        {"[jump]\nheight = -48\n", "t.ini:2:", "out of range"},
        {"[jump]\nheight = 65596\n", "t.ini:2:", "out of range"},
        {"[jump]\nheight = 1e99999999999\n", "t.ini:2:", "out of range"},
        {"[air]\ngravity = 1,200\n", "t.ini:2:", "ambiguous"},
        {"[jump]\ngrace_ticks = 2.5\n", "t.ini:2:", "not a whole number"},
        {"[jump]\ngrace_ticks = 4294967299\n", "t.ini:2:", "out of range"},
        {"[jump]\nenabled = nope\n", "t.ini:2:", "neither on nor off"},
        {"[jump]\nhieght = 60\n", "t.ini:2:", "nearest is jump.height"},
        {"\n[jmup]\nheight = 60\nenabled = 0\n", "t.ini:2:", "nearest is [jump]"},
    };
    (void)state;
    tuning_t standard = tuning_default();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tuning_t tuning = load(cases[i][0]);
        assert_error(cases[i][1], cases[i][2]);
        assert_int_equal(report.errors, 1);
        assert_memory_equal(&tuning, &standard, sizeof tuning);
    }
}

static void test_the_keys_round_a_fault_are_still_read(void **state)
{
    (void)state;
    tuning_t tuning = load("[walk]\nspeed = 100\nwhat\nbraking = x\n[jump]\nheight = 60\n");
    assert_int_equal(report.errors, 2);
    assert_int_equal(tuning.walk.speed, F16(100));
    assert_int_equal(tuning.jump.height, F16(60));
}

static void test_a_long_comment_is_a_comment_and_a_long_value_is_refused(void **state)
{
    (void)state;
    buffer_t text = {0};
    buffer_printf(&text, "[jump]\n;%510sheight = 60\n", "");
    assert_int_equal(load((char *)text.data).jump.height, tuning_default().jump.height);
    assert_int_equal(report.errors, 0);
    buffer_printf(&text, "height = %0600d\n", 60);
    load((char *)text.data);
    assert_error("t.ini:3:", "longer than");
    buffer_free(&text);
}

static void test_a_file_larger_than_a_pipe_is_read(void **state)
{
    (void)state;
    buffer_t text = {0};
    for (int i = 0; i < 8000; i++)
        buffer_printf(&text, "[walk]\nspeed = 100\n");
    buffer_printf(&text, "[jump]\nheight = 60\nheight = x\n");
    assert_int_equal(load((char *)text.data).jump.height, F16(60));
    assert_error("t.ini:16003:", "not a number");
    buffer_free(&text);
}

/* Whatever the lines before it, the checker and minIni must agree on which line an entry is. */
static void test_line_numbers_survive_any_junk(void **state)
{
    static const char alphabet[] = "[]=:;#\"/\\ \t\va1,.\xa0\xc2";
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        buffer_t text = {0};
        buffer_printf(&text, "[walk]\n");
        for (int i = random_between(&seed, 0, 8); i > 0; i--)
            buffer_put_u8(&text, (uint8_t)alphabet[random_next(&seed) % (sizeof alphabet - 1)]);
        buffer_printf(&text, "\n[jump]\nheight = 60\nheight = 60\n");
        assert_int_equal(load((char *)text.data).jump.height, F16(60));
        assert_true(report.errors == 0 || strncmp(report.first_error, "t.ini:2:", 8) == 0);
        buffer_free(&text);
    }
}

static void test_set_takes_one_assignment(void **state)
{
    (void)state;
    tuning_t tuning = load("");
    assert_true(config_set(&tuning_table, &tuning, "Jump.Height = 1e2", &report));
    assert_int_equal(tuning.jump.height, F16(100));
    assert_false(config_set(&tuning_table, &tuning, "height=1.5", &report));
    assert_error("--set:", "section.key=value");
    assert_false(config_set(&tuning_table, &tuning, "jump.height=1", &report));
    assert_false(config_set(&tuning_table, &tuning, "jmp.height=60", &report));
    assert_int_equal(report.errors, 3);
    assert_int_equal(tuning.jump.height, F16(100));
}

static void test_any_tuning_reads_back_as_printed(void **state)
{
    (void)state;
    uint32_t seed = 2;
    tuning_t standard = tuning_default();
    for (int round = 0; round < 40; round++) {
        tuning_t tuning = standard;
        for (size_t i = 0; i < tuning_table.count; i++) {
            const config_key_t *key = &tuning_table.keys[i];
            config_put(key, &tuning, random_between(&seed, key->low, key->high));
        }
        buffer_t text = {0};
        if (round % 2)
            config_print(&tuning_table, &tuning, &text);
        else
            config_print_changes(&tuning_table, &tuning, &standard, &text);
        tuning_t read_back = load((char *)text.data);
        assert_string_equal(report.first_error, "");
        assert_memory_equal(&read_back, &tuning, sizeof tuning);
        buffer_free(&text);
    }
}

static void test_the_shipped_file_gives_every_key_its_default(void **state)
{
    (void)state;
    tuning_t standard = tuning_default();
    tuning_t tuning;
    memset(&tuning, 0x55, sizeof tuning);
    assert_true(config_load(&tuning_table, &tuning, "data/tuning.ini", &(report_t){0}));
    assert_memory_equal(&tuning, &standard, sizeof tuning);
}

static void test_comfort_keys_leave_a_tuning_standard(void **state)
{
    (void)state;
    tuning_t standard = tuning_default();
    tuning_t comfy = load("[sprint]\nauto = 0\n[camera]\nfirst_person = 1");
    tuning_t springy = load("[jump]\nheight = 49");
    assert_int_equal(tuning_league(&comfy), 0);
    assert_int_not_equal(tuning_league(&springy), 0);
    assert_int_not_equal(tuning_hash(&comfy), tuning_hash(&standard));
}

static void test_nudges_are_round_undoable_and_within_range(void **state)
{
    (void)state;
    tuning_t tuning = tuning_default();
    const config_key_t *time = config_find(&tuning_table, "slide", "time");
    char text[CONFIG_TEXT_SIZE];
    config_nudge(time, &tuning, 3);
    config_format(time, &tuning, text);
    assert_string_equal(text, "0.83");

    for (size_t i = 0; i < tuning_table.count; i++) {
        const config_key_t *key = &tuning_table.keys[i];
        int direction = key->initial == key->high ? -1 : 1;
        tuning = tuning_default();
        config_nudge(key, &tuning, direction);
        assert_int_not_equal(config_get(key, &tuning), key->initial);
        config_nudge(key, &tuning, -direction);
        assert_int_equal(config_get(key, &tuning), key->initial);
        config_nudge(key, &tuning, 10001);
        assert_true(key->kind == CONFIG_SWITCH || config_get(key, &tuning) == key->high);
    }
}

static void test_text_and_choices_read_back_as_printed(void **state)
{
    typedef struct {
        char name[CONFIG_TEXT_SIZE];
        int32_t size;
    } values_t;
    static const char *const sizes[] = {"small", "large", NULL};
    static const config_key_t keys[] = {
        {"pad", "name", CONFIG_TEXT, offsetof(values_t, name), .initial_text = " a \"b\"; #c // d"},
        {"pad", "size", CONFIG_CHOICE, offsetof(values_t, size), .initial = 1, .choices = sizes},
    };
    static const config_table_t table = {keys, COUNT_OF(keys)};
    (void)state;
    values_t values;
    values_t read_back = {0};
    buffer_t text = {0};
    config_defaults(&table, &values);
    config_print(&table, &values, &text);
    report = (report_t){.quiet = true};
    assert_true(config_load_text(&table, &read_back, "t.ini", (char *)text.data, &report));
    assert_memory_equal(&read_back, &values, sizeof values);
    assert_false(config_load_text(&table, &values, "t.ini", "[pad]\nsize = huge", &report));
    assert_error("t.ini:2:", "small or large");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_way_of_writing_a_value_reads_the_same),
        cmocka_unit_test(test_utf16_files_are_read),
        cmocka_unit_test(test_switches_take_words),
        cmocka_unit_test(test_a_fault_names_its_line_and_cause_and_changes_nothing),
        cmocka_unit_test(test_the_keys_round_a_fault_are_still_read),
        cmocka_unit_test(test_a_long_comment_is_a_comment_and_a_long_value_is_refused),
        cmocka_unit_test(test_a_file_larger_than_a_pipe_is_read),
        cmocka_unit_test(test_line_numbers_survive_any_junk),
        cmocka_unit_test(test_set_takes_one_assignment),
        cmocka_unit_test(test_any_tuning_reads_back_as_printed),
        cmocka_unit_test(test_the_shipped_file_gives_every_key_its_default),
        cmocka_unit_test(test_comfort_keys_leave_a_tuning_standard),
        cmocka_unit_test(test_nudges_are_round_undoable_and_within_range),
        cmocka_unit_test(test_text_and_choices_read_back_as_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
