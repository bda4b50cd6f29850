#include "config/materials.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define PLAIN (SURFACE_LEDGE | SURFACE_RUN)

static materials_t materials;
static report_t report;

static void load_over_shipped(const char *text)
{
    materials = (materials_t){0};
    report = (report_t){.quiet = true};
    assert_true(materials_load(&materials, "data/materials.ini", &report));
    bool sound = materials_load_text(&materials, "m.ini", text, &report);
    assert_int_equal(sound, report.errors == 0);
}

static surface_flags_t flags_of(const char *texture)
{
    return materials_find(&materials, texture).flags;
}

static void test_the_shipped_surfaces(void **state)
{
    (void)state;
    load_over_shipped("");
    assert_int_equal(flags_of("stone"), PLAIN);
    assert_int_equal(flags_of("climb_holds"), PLAIN | SURFACE_CLIMB);
    assert_int_equal(flags_of("CLING2"), PLAIN | SURFACE_CLING);
    assert_int_equal(flags_of("handhold/hook"), PLAIN | SURFACE_HOOK);
    assert_int_equal(flags_of("slick"), 0);
    assert_int_equal(flags_of("wbrick1_5"), SURFACE_UNLISTED);
    assert_int_equal(materials_find(&materials, "stone_wood").footstep, FOOTSTEP_WOOD);
}

static void test_a_second_file_changes_only_what_it_names(void **state)
{
    (void)state;
    load_over_shipped("[Stone*]\nrun = no\n[stone_ivy]\nclimb = yes\n[*]\nhook = off\n");
    assert_int_equal(report.errors, 0);
    assert_int_equal(flags_of("stone_ivy2"), SURFACE_LEDGE);
    assert_int_equal(flags_of("stone_ivy"), SURFACE_CLIMB);
    assert_int_equal(flags_of("other"), PLAIN | SURFACE_CLIMB);
}

static void test_a_fault_is_named_and_changes_nothing(void **state)
{
    static const char *const cases[][2] = {
        {"[stone*]\nclimd = yes\n",
         "m.ini:2: a material has no key `climd`; the nearest is `climb`"},
        {"[stone*]\nclimb = maybe\n", "m.ini:2: `maybe` is neither on nor off"},
        {"[stone*]\nfootstep = mud\n", "stone, wood, metal, grass or glaze"},
        {"[stone*]\nclimb = yes\nclimb = no\n", "m.ini:3: `climb` of [stone*] has another value"},
        {"[st*ne]\nclimb = yes\nhook = yes\n", "m.ini:1: [st*ne]: a `*` may only end"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        load_over_shipped(cases[i][0]);
        assert_int_equal(report.errors, 1);
        assert_non_null(strstr(report.first_error, cases[i][1]));
        assert_int_equal(flags_of("stone"), PLAIN);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_shipped_surfaces),
        cmocka_unit_test(test_a_second_file_changes_only_what_it_names),
        cmocka_unit_test(test_a_fault_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
