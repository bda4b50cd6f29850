/* What the game remembers, and that no way of ending it loses anything. */
#include "math/random.h"
#include "save/ghosts.h"
#include "screens/console.h"
#include "support/recorded.h"
#include "support/unit.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Runs `playing` in a child, which says when it is ready and plays on until it gets SIGKILL.
 * The last thing that it said is left in `said`. */
static void kill_during(console_t *console, void (*playing)(console_t *, int ready), long delay_us,
                        void *said, size_t size)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        /* cmocka would otherwise carry a failed check on into the next test. */
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        (void)signal(SIGABRT, SIG_DFL);
        playing(console, ends[1]);
        pause();
    }
    close(ends[1]);
    ssize_t heard = read(ends[0], said, size);
    nanosleep(&(struct timespec){.tv_nsec = delay_us * 1000}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    while (read(ends[0], said, size) > 0)
        continue;
    close(ends[0]);
    assert_int_equal(heard, size);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void say(int ready, const void *data, size_t size)
{
    assert_int_equal(write(ready, data, size), size);
}

/* Play here takes no real time, so waiting for the saver stands for the moment that a player takes
 * to reach the quit key. */
static void change_an_option_and_finish(console_t *console, int ready)
{
    switch_on(console, NULL);
    choose(console, 3); /* Options */
    choose(console, 2); /* Camera */
    choose(console, 2); /* Invert Y */
    tap(console, PAD(EAST));
    tap(console, PAD(EAST));
    play_own_level(console);
    finish_starter(console, 0);
    saver_wait(console->game->home.saver);
    say(ready, &console->game->session.play.sim.race.ticks, sizeof(int32_t));
}

static void test_record_ghost_and_options_survive_a_kill(void **state)
{
    console_t *console = *state;
    int32_t ticks = 0;
    kill_during(console, change_an_option_and_finish, 0, &ticks, sizeof ticks);

    switch_on(console, NULL);
    assert_true(console->game->home.settings.invert_y);
    choose(console, 0); /* Continue */
    assert_int_equal(record_in(console, STANDARD)->ticks, ticks);
    assert_int_equal(progress_in(console, STANDARD)->collected, 1);
    assert_string_equal(console->game->session.play.loaded->listing.name, "first.map");
    assert_non_null(console->game->session.play.ghost);
    assert_int_equal(console->game->session.play.ghost->clock_ticks, ticks);
}

/* Only the d-pad, south and east exist on this pad. */
static uint32_t two_button_pad(const input_t *input)
{
    return (input->move_forward > 0 ? PAD(UP) : 0) | (input->move_forward < 0 ? PAD(DOWN) : 0) |
           (input->move_right > 0 ? PAD(RIGHT) : 0) | (input->move_right < 0 ? PAD(LEFT) : 0) |
           (input->buttons & BUTTON_JUMP ? PAD(SOUTH) : 0) |
           (input->buttons & BUTTON_DUCK ? PAD(EAST) : 0);
}

static void change_an_option_and_finish_a_course(console_t *console, int ready)
{
    run_t run;
    assert_true(run_load(&run, "data/runs/spillway.run", &(report_t){0}));
    switch_on(console, NULL);
    choose(console, 3); /* Options */
    choose(console, 2); /* Camera */
    choose(console, 2); /* Invert Y */
    tap(console, PAD(EAST));
    tap(console, PAD(EAST));
    choose(console, 1 - *screens_cursor(&console->game->screens)); /* Levels */
    choose(console, 1 - *screens_cursor(&console->game->screens)); /* the first course */
    choose(console, 0);
    const sim_t *sim = &console->game->session.play.sim;
    for (int32_t i = 0; i < run.ticks; i++)
        hold(console, two_button_pad(RECORDED(&run, i)), 1);
    assert_true(sim->race.finished);
    saver_wait(console->game->home.saver);
    say(ready, &sim->race.ticks, sizeof(int32_t));
}

static void test_a_course_is_won_with_two_buttons_and_survives_a_kill(void **state)
{
    console_t *console = *state;
    int32_t ticks = 0;
    kill_during(console, change_an_option_and_finish_a_course, 0, &ticks, sizeof ticks);

    switch_on(console, NULL);
    assert_true(console->game->home.settings.invert_y);
    choose(console, 0); /* Continue */
    assert_int_equal(record_in(console, STANDARD)->ticks, ticks);
    assert_string_equal(console->game->session.play.loaded->listing.name, "spillway");
    assert_non_null(console->game->session.play.ghost);
    assert_int_equal(console->game->session.play.ghost->clock_ticks, ticks);
}

static void climb_for_a_while(console_t *console, int ready)
{
    switch_on(console, "first");
    hold(console, 0, AUTOSAVE_TICKS - 100);
    hold(console, PAD(UP), 170);
    saver_wait(console->game->home.saver);
    say(ready, &console->game->session.play.sim, sizeof(sim_t));
}

static void test_a_continuous_level_resumes_within_five_seconds_of_a_kill(void **state)
{
    console_t *console = *state;
    sim_t killed;
    put_file(console, "levels/first.ini", "[level]\ncontinuous = yes\n");
    kill_during(console, climb_for_a_while, 0, &killed, sizeof killed);

    switch_on(console, "first");
    const sim_t *sim = &console->game->session.play.sim;
    assert_in_range(killed.ticks - sim->ticks, 0, AUTOSAVE_TICKS);
    hold(console, PAD(UP), (int)(killed.ticks - sim->ticks));
    assert_memory_equal(sim, &killed, sizeof killed);
}

static void start_up_the_spire(console_t *console, int ready)
{
    switch_on(console, "spire");
    hold(console, PAD(UP), AUTOSAVE_TICKS + 50);
    saver_wait(console->game->home.saver);
    say(ready, &console->game->session.play.sim, sizeof(sim_t));
}

static void test_the_spire_resumes_from_the_title_within_five_seconds_of_a_kill(void **state)
{
    console_t *console = *state;
    sim_t killed;
    kill_during(console, start_up_the_spire, 0, &killed, sizeof killed);

    switch_on(console, NULL);
    choose(console, 0); /* Continue */
    const sim_t *sim = &console->game->session.play.sim;
    assert_string_equal(console->game->session.play.loaded->listing.name, "spire");
    assert_in_range(killed.ticks - sim->ticks, 0, AUTOSAVE_TICKS);
    hold(console, PAD(UP), (int)(killed.ticks - sim->ticks));
    assert_memory_equal(sim, &killed, sizeof killed);
}

/* Each time is better than the last, and is told once the saver has it on the card. */
static void save_without_end(console_t *console, int ready)
{
    run_t run;
    assert_true(run_load(&run, "data/runs/gym.run", &(report_t){0}));
    switch_on(console, "first");
    for (;;) {
        handhold_t *game = console->game;
        record_t record = *record_in(console, STANDARD);
        say(ready, &record.ticks, sizeof record.ticks);
        ghosts_save(game->home.saver, &game->home.places, &record.key, &run);
        game->home.settings.music = record.ticks % PERCENT;
        home_save_settings(&game->home);
        hold(console, 0, 1);
        attempt_save(&game->session.attempt);
        save_time(console, record.ticks - 1);
    }
}

/* KILLS sets how many. */
static void test_a_kill_in_the_middle_of_saving_loses_no_record(void **state)
{
    console_t *console = *state;
    put_file(console, "levels/first.ini", "[level]\ncontinuous = yes\n");
    switch_on(console, "first");
    save_time(console, INT32_MAX);
    switch_off(console);

    uint32_t seed = 1;
    for (long i = case_count("KILLS", 40); i > 0; i--) {
        int32_t told = 0;
        kill_during(console, save_without_end, random_between(&seed, 0, 20000), &told, sizeof told);
        switch_on(console, "first");
        assert_in_range(told - record_in(console, STANDARD)->ticks, 0, 1);
        assert_false(console->game->screens.notice.is_error);
        switch_off(console);
    }
}

static void test_damaged_records_are_set_aside_and_the_spare_is_used(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    finish_starter(console, 0);
    int32_t ticks = record_in(console, STANDARD)->ticks;
    switch_off(console);

    put_file(console, RECORDS_FILE, "half a file");
    switch_on(console, "first");
    assert_int_equal(record_in(console, STANDARD)->ticks, ticks);
    assert_true(file_exists(home_path(console, RECORDS_FILE ".aside")));
    assert_non_null(strstr(console->game->screens.notice.text, RECORDS_FILE));
}

static void test_only_a_faster_time_replaces_the_record(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    finish_starter(console, 30);
    int32_t first = record_in(console, STANDARD)->ticks;
    choose(console, 1); /* Try again */
    finish_starter(console, 60);
    assert_false(console->game->session.attempt.is_new_best);
    assert_int_equal(record_in(console, STANDARD)->ticks, first);
    choose(console, 1);
    finish_starter(console, 0);
    assert_true(console->game->session.attempt.is_new_best);
    assert_true(record_in(console, STANDARD)->ticks < first);
}

static void test_assisted_and_tuned_times_are_kept_apart(void **state)
{
    console_t *console = *state;
    put_file(console, SETTINGS_FILE, "[assists]\nendless_energy = yes\n");
    switch_on(console, "first");
    finish_starter(console, 0);
    assert_true(record_in(console, (league_t){.assisted = true})->ticks > 0);
    switch_off(console);

    put_file(console, SETTINGS_FILE, "");
    put_file(console, "tuning.ini", "[sprint]\nspeed = 320\n");
    switch_on(console, "first");
    finish_starter(console, 0);
    assert_int_not_equal(home_league(&console->game->home).tuning, 0);
    assert_true(record_in(console, home_league(&console->game->home))->ticks > 0);
    assert_null(record_in(console, STANDARD));
}

static void test_practice_goes_back_to_a_moment_and_marks_the_time(void **state)
{
    console_t *console = *state;
    put_file(console, SETTINGS_FILE, "[assists]\npractice = yes\n");
    switch_on(console, "first");
    hold(console, PAD(SELECT), 30);
    hold(console, PAD(UP), 60);
    assert_true(console->game->session.play.sim.player.position.x > F16(100));
    tap(console, PAD(SELECT));
    assert_int_equal(console->game->session.play.sim.player.position.x, 0);
    finish_starter(console, 0);
    assert_null(record_in(console, STANDARD));
    assert_true(record_in(console, (league_t){.assisted = true})->ticks > 0);
}

static void test_a_friends_file_becomes_a_ghost(void **state)
{
    console_t *console = *state;
    char ghost[FILE_MAX_PATH];
    switch_on(console, "first");
    finish_starter(console, 0);
    assert_true(file_path(ghost, "%s", home_path(console, ghost_file(console))));
    switch_off(console);

    put_file(console, SETTINGS_FILE, "[picture]\nghost = friend\n");
    copy_file(console, "friends/another-level.run", "data/runs/yard.run");
    switch_on(console, "first");
    assert_null(console->game->session.play.ghost);
    copy_file(console, "friends/any name.run", ghost);
    screens_go_to_title(&console->game->screens);
    choose(console, 0); /* Continue */
    assert_non_null(console->game->session.play.ghost);
}

static void test_a_home_that_cannot_be_written_is_reported_and_play_goes_on(void **state)
{
    console_t *console = *state;
    put_file(console, "ghosts", "a file where the folder should be");
    switch_on(console, "first");
    finish_starter(console, 0);
    saver_wait(console->game->home.saver);
    hold(console, 0, 1);
    assert_true(console->game->screens.notice.is_error);
    assert_true(record_in(console, STANDARD)->ticks > 0);
    assert_false(handhold_destroy(console->game));
    console->game = NULL;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_record_ghost_and_options_survive_a_kill),
        console_test(test_a_course_is_won_with_two_buttons_and_survives_a_kill),
        console_test(test_a_continuous_level_resumes_within_five_seconds_of_a_kill),
        console_test(test_the_spire_resumes_from_the_title_within_five_seconds_of_a_kill),
        console_test(test_a_kill_in_the_middle_of_saving_loses_no_record),
        console_test(test_damaged_records_are_set_aside_and_the_spare_is_used),
        console_test(test_only_a_faster_time_replaces_the_record),
        console_test(test_assisted_and_tuned_times_are_kept_apart),
        console_test(test_practice_goes_back_to_a_moment_and_marks_the_time),
        console_test(test_a_friends_file_becomes_a_ghost),
        console_test(test_a_home_that_cannot_be_written_is_reported_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
