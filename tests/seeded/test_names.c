/* Dates, codes, and what is said of bad ones. */
#include "content/seed.h"
#include "support/unit.h"

#include <time.h>

#define SECONDS_TO_2000 946684800
#define LAST_DAY_OF_A_32_BIT_CLOCK 13897

static const char *name_of(const char *text, int32_t today)
{
    static char name[SEED_NAME_SIZE];
    seed_t seed;
    assert_true(seed_is_meant(text));
    assert_true(seed_parse(&seed, text, today, &(report_t){0}));
    seed_name(&seed, name);
    return name;
}

TEST(test_every_day_is_the_one_that_the_c_library_gives)
{
    for (int32_t day = 0; day <= (sizeof(time_t) > 4 ? DAY_LAST : LAST_DAY_OF_A_32_BIT_CLOCK);
         day++) {
        const time_t seconds = SECONDS_TO_2000 + (time_t)day * 24 * 60 * 60;
        const date_t date = date_of_day(day);
        struct tm due;
        assert_non_null(gmtime_r(&seconds, &due));
        assert_int_equal(date.year, 1900 + due.tm_year);
        assert_int_equal(date.month, 1 + due.tm_mon);
        assert_int_equal(date.day, due.tm_mday);
        assert_int_equal(date_weekday(day), (due.tm_wday + 6) % 7);
        assert_int_equal(date_to_day(date), day);
    }
    assert_int_equal(date_to_day((date_t){2099, 12, 31}), DAY_LAST);
    assert_int_equal(date_to_day((date_t){2026, 12, 1}), DAY_OF_RELEASE);
}

TEST(test_each_way_of_writing_a_course_gives_its_one_name)
{
    const int32_t today = date_to_day((date_t){2027, 1, 31}); /* a Sunday */
    static const char *const cases[][2] = {
        {"daily", "daily:2027-01-31"},
        {"DAILY:2027-1-5", "daily:2027-01-05"},
        {"daily:2028-02-29", "daily:2028-02-29"},
        {"race:20270131", "daily:2027-01-31"},
        {"weekly", "weekly:2027-01-25"},
        {"weekly:2027-02-01", "weekly:2027-02-01"},
        {"weekly:2027-01-01", "weekly:2026-12-28"},
        {"weekly:2000-01-01", "weekly:2000-01-03"},
        {"tower:20270125", "weekly:2027-01-25"},
        {"tower:20270126", "tower:20270126"},
        {"race:20271301", "race:20271301"},
        {"Race:moLak7", "race:MOLAK7"},
        {"tower:0", "tower:0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(name_of(cases[i][0], today), cases[i][1]);
    assert_string_equal(name_of("daily:2027-01-31", DAY_NONE), "daily:2027-01-31");
}

TEST(test_a_bad_code_or_date_is_told_what_is_wrong)
{
    static const char *const cases[][2] = {
        {"race:", "1 to 8 letters"},
        {"race:ABCDEFGHI", "1 to 8 letters"},
        {"tower:AB-C", "as in tower:MOLAK"},
        {"race:caf\u00e9", "from A to Z"},
        {"race:A B", "1 to 8 letters"},
        {"daily:", "not a date"},
        {"daily:31-01-2027", "the year, the month and the day"},
        {"weekly:2027/01/31", "as in weekly:2027-01-31"},
        {"daily:2027-01-31x", "not a date"},
        {"daily:2027-31-01", "no month 31"},
        {"daily:2027-02-29", "that month has 28"},
        {"daily:2027-04-00", "no day 0"},
        {"daily:1999-12-31", "from 2000 to 2099"},
        {"race2:ABC", "get a newer one"},
        {"daily", "clock has lost the date"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        report_t report = {.quiet = true};
        seed_t seed;
        assert_true(seed_is_meant(cases[i][0]));
        assert_false(seed_parse(&seed, cases[i][0], DAY_NONE, &report));
        assert_contains(report.first_error, cases[i][0]);
        assert_contains(report.first_error, cases[i][1]);
    }
}

TEST(test_other_levels_keep_their_names)
{
    static const char *const names[] = {"race",     "tower",        "tower.map",        "daily.map",
                                        "dailyrun", "race-day.map", "tower-2/main.map", "yard",
                                        ""};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(seed_is_meant(names[i]));
        assert_int_equal(seed_of_id(names[i]).kind, SEED_NONE);
    }
}

TEST(test_an_id_has_no_colon_and_leads_back_to_its_course)
{
    for (uint32_t i = 0; i < 100; i++) {
        const seed_kind_t kind = i % 2 ? SEED_RACE : SEED_TOWER;
        const seed_t seed =
            i < 50 ? seed_from_chance(kind, i) : seed_of_day(kind, (int32_t)i * 300);
        char id[SEED_NAME_SIZE];
        seed_id(&seed, id);
        const seed_t back = seed_of_id(id);
        assert_null(strchr(id, ':'));
        assert_int_equal(back.kind, kind);
        assert_string_equal(back.code, seed.code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_day_is_the_one_that_the_c_library_gives),
        cmocka_unit_test(test_each_way_of_writing_a_course_gives_its_one_name),
        cmocka_unit_test(test_a_bad_code_or_date_is_told_what_is_wrong),
        cmocka_unit_test(test_other_levels_keep_their_names),
        cmocka_unit_test(test_an_id_has_no_colon_and_leads_back_to_its_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
