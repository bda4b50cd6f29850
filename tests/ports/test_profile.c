/* Device profiles. */
#include "base/folder.h"
#include "base/text.h"
#include "common/profile.h"
#include "support/unit.h"

#include <linux/input.h>

static void check_shipped(void *count, const char *name)
{
    char path[FILE_MAX_PATH];
    profile_t profile;
    profile_defaults(&profile);
    assert_true(file_path(path, "data/devices/%s", name));
    assert_true(profile_load(&profile, path, &(report_t){0}));
    for (int button = 0; button <= HANDHOLD_SELECT; button++) {
        assert_int_equal(profile.controls[button][0].type, EV_KEY);
        for (int other = 0; other < button; other++)
            assert_int_not_equal(profile.controls[button][0].code, profile.controls[other][0].code);
    }
    ++*(int *)count;
}

TEST(test_each_shipped_profile_gives_every_needed_button_a_key_of_its_own)
{
    int count = 0;
    folder_list("data/devices", check_shipped, &count);
    assert_true(count >= 3);
}

TEST(test_controls_go_by_name_or_number_in_any_case)
{
    profile_t profile;
    profile_defaults(&profile);
    assert_true(profile_load_text(&profile, "a.ini",
                                  "[Buttons]\nSouth = key_space, 704 -abs_rx\neast = None\n"
                                  "[glyphs]\nsouth = B\n[screen]\nrotation = 270",
                                  &(report_t){0}));
    const control_t south[PROFILE_CONTROLS_EACH] = {
        {EV_KEY, KEY_SPACE, 1}, {EV_KEY, 704, 1}, {EV_ABS, ABS_RX, -1}};
    assert_memory_equal(profile.controls[HANDHOLD_SOUTH], south, sizeof south);
    assert_int_equal(profile.controls[HANDHOLD_EAST][0].sign, 0);
    assert_int_equal(profile.screen.quarter_turns, 3);
    const char *labels[HANDHOLD_BUTTON_COUNT];
    profile_labels(&profile, labels);
    assert_string_equal(labels[HANDHOLD_SOUTH], "B");
    assert_null(labels[HANDHOLD_EAST]);
}

TEST(test_a_fault_is_named_and_the_key_keeps_its_value)
{
    static const char *const cases[][2] = {
        {"[buttons]\nsouth = KEY_SPCE",
         "a.ini:2: `KEY_SPCE` is not a key or an axis; the nearest is KEY_SPACE"},
        {"[buttons]\nsouth = -KEY_A", "a.ini:2: "},
        {"[buttons]\nsouth = 9999", "a.ini:2: "},
        {"[buttons]\nsouth = 1 2 3 4 5", "more than 4"},
        {"[screen]\n\nrotation = 45", "a.ini:3: "},
        {"[screen]\nbits = 24", "a.ini:2: screen.bits must be 0, 16 or 32"},
        {"[screen]\nwidth = 3", "at least 16"},
        {"[picture]\nwidth = 320", "both its width and its height"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        profile_t profile;
        report_t report = {.quiet = true};
        profile_defaults(&profile);
        assert_false(profile_load_text(&profile, "a.ini", cases[i][0], &report));
        assert_contains(report.first_error, cases[i][1]);
        assert_int_equal(profile.controls[HANDHOLD_SOUTH][0].code, BTN_SOUTH);
        assert_int_equal(profile.width | profile.screen.width | profile.screen.bits, 0);
    }
}

TEST(test_the_manual_names_every_key)
{
    buffer_t manual = {0};
    assert_true(text_read("docs/porting.md", MEBIBYTE, &manual, &(report_t){0}));
    for (size_t i = 0; i < profile_table.count; i++) {
        char quoted[FILE_MAX_PATH];
        assert_true(file_path(quoted, "`%s`", profile_table.keys[i].name));
        assert_contains((char *)manual.data, quoted);
    }
    buffer_free(&manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_shipped_profile_gives_every_needed_button_a_key_of_its_own),
        cmocka_unit_test(test_controls_go_by_name_or_number_in_any_case),
        cmocka_unit_test(test_a_fault_is_named_and_the_key_keeps_its_value),
        cmocka_unit_test(test_the_manual_names_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
