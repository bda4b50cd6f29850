/* From one attempt to the next: the clock, the ghost, the results and the restart. */
#include "play/pace.h"
#include "screens/console.h"
#include "sim/ghost.h"
#include "support/recorded.h"

static const sim_t *sim_of(const console_t *console)
{
    return &console->game->session.play.sim;
}

static void test_the_clock_waits_for_a_move_and_not_for_a_look(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    hold(console, 0, 30);
    hold(console, PAD(L1), 10);
    hold(console, PAD(L1) | PAD(R1), 10);
    assert_int_equal(sim_of(console)->race.ticks, 0);
    assert_true(sim_of(console)->machinery.clock > 0);
    hold(console, PAD(UP), 1);
    hold(console, 0, 9);
    assert_int_equal(sim_of(console)->race.ticks, 10);
}

static void test_waiting_at_the_start_costs_no_time_and_is_cut_from_the_ghost(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    hold(console, 0, 100);
    finish_starter(console, 0);
    int32_t ticks = sim_of(console)->race.ticks;
    switch_off(console);

    switch_on(console, "first");
    const run_t *ghost = console->game->session.play.ghost;
    assert_int_equal(ghost->idle_ticks, ghost->ticks - ticks);
    assert_true(ghost->idle_ticks >= 100);
    hold(console, 0, 37);
    hold(console, PAD(UP), 60);
    player_t runner = {0};
    assert_true(ghost_follow(&runner, ghost, (uint32_t)ghost->idle_ticks + 60,
                             &console->game->session.play.loaded->level,
                             &sim_of(console)->machinery));
    assert_true(vec3_is_near(runner.position, sim_of(console)->player.position, F16(2)));
    finish_starter(console, 0);
    assert_int_equal(sim_of(console)->race.ticks, ticks);
}

static void run_to_the_line(console_t *console)
{
    for (int i = 0; i < 900 && !sim_of(console)->race.finished; i++) {
        int x = fix16_to_int(sim_of(console)->player.position.x);
        hold(console, PAD(UP) | (x > 680 && x < 790 ? PAD(SOUTH) : 0), 1);
    }
    assert_true(sim_of(console)->race.finished);
}

static void test_one_press_runs_again_at_any_time_with_the_music_unbroken(void **state)
{
    static const int waits[] = {0, PULL_UP_TICKS - 2, PULL_UP_TICKS - 1, PULL_UP_TICKS, 200};
    console_t *console = *state;
    int16_t samples[HANDHOLD_SAMPLES_PER_TICK];
    switch_on(console, "first");
    const synth_t *synth = &console->game->session.sound.synth;
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        run_to_the_line(console);
        hold(console, PAD(UP), waits[i]);
        for (int tick = 0; tick < 10; tick++)
            handhold_mix(console->game, samples, COUNT_OF(samples));
        const int32_t step = synth->places[0].step;
        hold(console, PAD(UP) | PAD(SELECT), 2);
        assert_ptr_equal(top(console), &play_screen);
        assert_in_range(sim_of(console)->race.ticks, 1, 2);
        assert_true(player_level_speed(&sim_of(console)->player) > 0);
        assert_true(step > 0 && synth->places[0].step == step);
    }
}

static void test_no_press_gives_up_a_climb(void **state)
{
    console_t *console = *state;
    put_file(console, "levels/first.ini", CONTINUOUS);
    switch_on(console, "first");
    hold(console, PAD(UP), 20);
    tap(console, PAD(SELECT));
    hold(console, PAD(SELECT), 100);
    assert_int_equal(sim_of(console)->race.ticks, 122);
}

static void test_no_screen_takes_what_was_held_as_it_opened(void **state)
{
    console_t *console = *state;
    screens_t *screens = NULL;
    switch_on(console, "first");
    screens = &console->game->screens;
    run_to_the_line(console);
    for (int i = 0; i < 200; i++) {
        hold(console, PAD(UP) | PAD(SOUTH), 1);
        assert_int_equal(*screens_cursor(screens), 0);
    }
    assert_ptr_equal(top(console), &results_screen);
    tap(console, PAD(SELECT));
    hold(console, PAD(DOWN), 5);
    for (int i = 0; i < 60; i++) {
        hold(console, PAD(DOWN) | PAD(START), 1);
        assert_ptr_equal(top(console), &pause_screen);
        assert_int_equal(*screens_cursor(screens), 0);
    }
    /* Pressed afresh, it repeats as ever. */
    hold(console, 0, 1);
    hold(console, PAD(DOWN), 20);
    assert_int_equal(*screens_cursor(screens), 2);
}

static void fall(console_t *console)
{
    int32_t falls = sim_of(console)->race.falls;
    for (int i = 0; i < 900 && sim_of(console)->race.falls == falls; i++)
        hold(console, PAD(UP) | PAD(LEFT), 1);
    assert_int_equal(sim_of(console)->race.falls, falls + 1);
}

static void test_the_game_waits_after_a_fall_unless_it_is_told_not_to(void **state)
{
    console_t *console = *state;
    uint8_t snapshot[HANDHOLD_SNAPSHOT_BYTES];
    char error[HANDHOLD_ERROR_SIZE];
    switch_on(console, "first");
    fall(console);
    uint32_t hash = sim_hash(sim_of(console));
    hold(console, PAD(UP) | PAD(LEFT), 5);
    look_at(console, "respawn");
    assert_true(handhold_snapshot(console->game, snapshot));
    hold(console, PAD(UP), 100);
    assert_true(handhold_restore(console->game, snapshot, sizeof snapshot, error));
    hold(console, PAD(UP), FALL_PAUSE_TICKS - 5);
    assert_int_equal(sim_hash(sim_of(console)), hash);
    hold(console, PAD(UP), 1);
    assert_int_not_equal(sim_hash(sim_of(console)), hash);

    /* A press that was meant for the fall is lost. A later one is a jump. */
    fall(console);
    tap(console, PAD(SOUTH));
    hold(console, 0, FALL_PAUSE_TICKS / 2);
    assert_int_equal(sim_of(console)->player.state, STATE_GROUND);
    hold(console, PAD(SOUTH), 3);
    assert_true(sim_of(console)->player.velocity.z > 0);
}

static void test_lost_time_is_put_down_to_the_right_stretch(void **state)
{
    (void)state;
    const race_t race = {.ticks = 900, .split_count = 3, .splits = {{4, 100}, {9, 300}, {5, 650}}};
    const record_t best = {.ticks = 800, .split_count = 2, .splits = {{4, 120}, {5, 520}}};
    const stretch_t due[] = {{0, 1, 100, -20}, {1, 3, 550, 150}, {3, 0, 250, -30}};
    pace_t pace;
    pace_compare(&pace, &race, &best);
    assert_int_equal(pace.count, COUNT_OF(due));
    assert_memory_equal(pace.stretches, due, sizeof due);
    assert_int_equal(pace.worst, 1);
}

static void test_a_medals_pace_has_the_splits_of_the_run_that_it_is_taken_from(void **state)
{
    console_t *console = *state;
    run_t run;
    switch_on(console, "trial1");
    assert_true(run_load(&run, "data/runs/trial1.run", &(report_t){0}));
    session_restart(&console->game->session);
    for (int32_t i = 0; !sim_of(console)->race.finished; i++)
        session_tick_attempt(&console->game->session, RECORDED(&run, i));
    const race_t *race = &sim_of(console)->race;
    record_t slower =
        pace_of_run(&run, &console->game->session.play.loaded->level, 2 * race->ticks);
    run_free(&run);
    assert_true(race->split_count > 1);
    for (int32_t i = 0; i < race->split_count; i++)
        assert_in_range(splits_find(slower.splits, slower.split_count, race->splits[i].entity) / 2,
                        race->splits[i].ticks - RUN_POSE_TICKS,
                        race->splits[i].ticks + RUN_POSE_TICKS);
    hold(console, 0, 2 * TICKS_PER_SECOND);
    assert_ptr_equal(top(console), &results_screen);
    look_at(console, "results-trial");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_the_clock_waits_for_a_move_and_not_for_a_look),
        console_test(test_waiting_at_the_start_costs_no_time_and_is_cut_from_the_ghost),
        console_test(test_one_press_runs_again_at_any_time_with_the_music_unbroken),
        console_test(test_no_press_gives_up_a_climb),
        console_test(test_no_screen_takes_what_was_held_as_it_opened),
        console_test(test_the_game_waits_after_a_fall_unless_it_is_told_not_to),
        console_test(test_lost_time_is_put_down_to_the_right_stretch),
        console_test(test_a_medals_pace_has_the_splits_of_the_run_that_it_is_taken_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
