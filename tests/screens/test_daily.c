/* Seeded courses in the menus and in the saves, on a console whose clock the test sets. */
#include "save/diary.h"
#include "save/ghosts.h"
#include "screens/console.h"
#include "support/recorded.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SUNDAY_NOON 1801396800             /* 2027-01-31 */
#define DAILY_RUN "tests/seeded/daily.run" /* of that day */

enum {
    ROW_WEEKLY = 1,
    ROW_CALENDAR,
    ROW_RANDOM,
    ROW_CODE = 5,
    ROW_FRIENDS,
};

static time_t now;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names.
time_t __wrap_time(time_t *place);
time_t __wrap_time(time_t *place)
{
    return place ? (*place = now) : now;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static void open_menu(console_t *console, time_t clock)
{
    now = clock;
    console->options.width = console->options.height = 240;
    switch_on(console, NULL);
    choose(console, 2);
    assert_ptr_equal(top(console), &seeded_screen);
}

static const char *level_in_play(const console_t *console)
{
    assert_ptr_equal(top(console), &play_screen);
    return console->game->session.play.loaded->listing.name;
}

static void finish_daily(console_t *console)
{
    run_t run;
    session_t *session = &console->game->session;
    assert_true(run_load(&run, DAILY_RUN, &(report_t){0}));
    for (int32_t i = 0; i < run.ticks && !session->play.sim.race.finished; i++)
        session_tick_attempt(session, RECORDED(&run, i));
    run_free(&run);
    hold(console, 0, 2 * TICKS_PER_SECOND);
    assert_ptr_equal(top(console), &results_screen);
}

static void test_todays_race_is_played_and_keeps_its_best_and_its_ghost(void **state)
{
    console_t *console = *state;
    open_menu(console, SUNDAY_NOON);
    look_at(console, "daily");
    choose(console, 0);
    look_at(console, "daily-page");
    choose(console, 0);
    assert_string_equal(level_in_play(console), "daily:2027-01-31");
    finish_daily(console);
    look_at(console, "daily-results");
    const int32_t ticks = record_in(console, STANDARD)->ticks;
    assert_int_equal(card_medal(&console->game->session.card, ticks), MEDAL_SILVER);
    tap(console, PAD(SELECT));
    finish_daily(console);
    look_at(console, "daily-results-again");
    choose(console, 0);
    look_at(console, "daily-played");
    choose(console, ROW_CALENDAR);
    tap(console, PAD(LEFT));
    look_at(console, "calendar");
    switch_off(console);

    switch_on(console, "race:20270131");
    assert_int_equal(console->game->session.play.ghost->clock_ticks, ticks);
    switch_off(console);
    now += (time_t)24 * 60 * 60;
    switch_on(console, "daily");
    assert_string_equal(level_in_play(console), "daily:2027-02-01");
    assert_null(console->game->session.play.ghost);
    tap(console, PAD(START));
    choose(console, 3);
    look_at(console, "chart-daily");
    choose(console, 0);
    assert_ptr_equal(top(console), &seeded_screen);
}

static void test_the_weeks_tower_resumes_where_it_was_left(void **state)
{
    console_t *console = *state;
    open_menu(console, SUNDAY_NOON);
    tap(console, PAD(DOWN));
    look_at(console, "weekly");
    choose(console, 0);
    choose(console, 0);
    assert_string_equal(level_in_play(console), "weekly:2027-01-25");
    const fix16_t ground = console->game->session.play.sim.player.position.z;
    hold(console, PAD(UP), 130);
    hold(console, 0, 60);
    const vec3_t left_at = console->game->session.play.sim.player.position;
    assert_true(left_at.z > ground + F16(300));
    switch_off(console);
    switch_on(console, NULL);
    choose(console, 0);
    assert_string_equal(level_in_play(console), "weekly:2027-01-25");
    assert_true(vec3_is_near(console->game->session.play.sim.player.position, left_at, FIX_ONE));
}

static void taps(console_t *console, uint32_t button, int count)
{
    for (int i = 0; i < count; i++)
        tap(console, button);
}

static void test_any_day_or_week_is_picked_in_the_calendar(void **state)
{
    static const struct {
        uint32_t button;
        int count;
        const char *due;
    } cases[] = {{PAD(RIGHT), 1, "weekly:2027-01-25"}, {PAD(RIGHT), 2, "daily:2027-02-01"},
                 {PAD(LEFT), 7, "weekly:2027-01-18"},  {PAD(LEFT), 8, "daily:2027-01-24"},
                 {PAD(UP), 5, "daily:2026-12-27"},     {PAD(R1), 1, "daily:2027-02-28"}};
    console_t *console = *state;
    open_menu(console, SUNDAY_NOON);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        choose(console, ROW_CALENDAR);
        taps(console, cases[i].button, cases[i].count);
        look_at(console, "calendar-picking");
        choose(console, 0);
        choose(console, 0);
        assert_string_equal(level_in_play(console), cases[i].due);
        screens_push(&console->game->screens, &seeded_screen);
        hold(console, 0, 1);
    }
}

static void test_a_code_is_entered_with_the_d_pad(void **state)
{
    console_t *console = *state;
    open_menu(console, SUNDAY_NOON);
    choose(console, ROW_CODE);
    look_at(console, "code-empty");
    choose(console, -1); /* Race, with no code */
    assert_ptr_equal(top(console), &code_screen);
    tap(console, PAD(DOWN));
    taps(console, PAD(SOUTH), SEED_CODE_LENGTH + 1);
    look_at(console, "code-full");
    taps(console, PAD(EAST), SEED_CODE_LENGTH - 1);
    tap(console, PAD(LEFT));
    choose(console, 3); /* 9 */
    tap(console, PAD(DOWN));
    tap(console, PAD(LEFT));
    look_at(console, "code");
    choose(console, 0);
    choose(console, 0);
    assert_string_equal(level_in_play(console), "tower:A9");
}

static void test_every_name_fits_its_panel(void **state)
{
    console_t *console = *state;
    open_menu(console, SUNDAY_NOON);
    taps(console, PAD(DOWN), ROW_RANDOM);
    for (int i = 0; i < 120; i++) {
        tap(console, PAD(RIGHT));
        look_at(console, "random");
    }
    choose(console, 0);
    choose(console, 0);
    assert_int_equal(strncmp(level_in_play(console), "race:", strlen("race:")), 0);
}

static void test_with_no_clock_the_next_unplayed_day_is_offered(void **state)
{
    console_t *console = *state;
    open_menu(console, 5);
    look_at(console, "daily-no-clock");
    choose(console, 0);
    choose(console, 0);
    assert_string_equal(level_in_play(console), "daily:2026-12-01");
    switch_off(console);
    static const char *const played[] = {"daily:2027-03-02", "race:OTHER", "daily:2027-03-01"};
    for (size_t i = 0; i < COUNT_OF(played); i++) {
        switch_on(console, played[i]);
        save_time(console, 3000);
        switch_off(console);
    }
    switch_on(console, "daily");
    assert_string_equal(level_in_play(console), "daily:2027-03-03");
}

static void test_a_friends_run_brings_its_course(void **state)
{
    console_t *console = *state;
    open_menu(console, 5);
    choose(console, ROW_FRIENDS);
    look_at(console, "friends-none");
    tap(console, PAD(SOUTH));
    tap(console, PAD(EAST));
    copy_file(console, "friends/Anna.run", DAILY_RUN);
    copy_file(console, "friends/Dev.run", "data/runs/trial1.run");
    choose(console, 0);
    look_at(console, "friends-courses");
    choose(console, 1); /* which wraps, since there is one */
    choose(console, 1);
    assert_ptr_equal(top(console), &watch_screen);
    assert_string_equal(console->game->session.play.loaded->listing.name, "daily:2027-01-31");
}

static void count_runs(void *count, const char *name)
{
    *(int *)count += path_ends_with(name, ".run");
}

static void test_only_so_many_ghosts_are_kept_and_every_time_is(void **state)
{
    console_t *console = *state;
    const int courses = GHOSTS_MOST_SEEDED + 3;
    switch_on(console, "first");
    finish_starter(console, 0);
    home_t *home = &console->game->home;
    const run_t *run = &console->game->session.runs.recording;
    record_t records[GHOSTS_MOST_SEEDED + 3];
    /* The last is a new best on the very first, whose ghost has gone by then. */
    for (int i = 0; i <= courses; i++) {
        const seed_t seed = seed_of_day(SEED_RACE, i % courses);
        const listing_t listing = listing_of_seed(&seed, &home->places);
        record_t *record = &records[i % courses];
        *record = (record_t){record_key(&listing, STANDARD, 1), .ticks = 1000 - i};
        assert_true(records_offer(&home->records, record));
        ghosts_save(home->saver, &home->places, &record->key, run);
        ghosts_thin_seeded(home->saver, &home->places, &home->records);
    }
    saver_wait(home->saver);
    int count = 0;
    folder_list(home_path(console, GHOSTS_OWN_FOLDER), count_runs, &count);
    assert_int_equal(count, GHOSTS_MOST_SEEDED + 1); /* with the starter's */
    for (int i = 0; i < courses; i++) {
        run_t ghost = {0};
        assert_non_null(records_find(&home->records, &records[i].key));
        assert_int_equal(ghosts_load_record(&ghost, home->saver, &home->places, &records[i],
                                            &(listing_t){0}, &(report_t){0}),
                         i == 0 || i > 3);
        run_free(&ghost);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_todays_race_is_played_and_keeps_its_best_and_its_ghost),
        console_test(test_the_weeks_tower_resumes_where_it_was_left),
        console_test(test_any_day_or_week_is_picked_in_the_calendar),
        console_test(test_a_code_is_entered_with_the_d_pad),
        console_test(test_every_name_fits_its_panel),
        console_test(test_with_no_clock_the_next_unplayed_day_is_offered),
        console_test(test_a_friends_run_brings_its_course),
        console_test(test_only_so_many_ghosts_are_kept_and_every_time_is),
    };
    return setenv("TZ", "UTC", 1) || cmocka_run_group_tests(tests, NULL, NULL);
}
