/* From one attempt to the next: the clock, the ghost, the results and the restart. */
#include "screens/console.h"
#include "sim/ghost.h"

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
    assert_true(sim_of(console)->world_clock > 0);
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
                             &console->game->session.play.loaded->level));
    assert_true(vec3_is_near(runner.position, sim_of(console)->player.position, F16(2)));
    finish_starter(console, 0);
    assert_int_equal(sim_of(console)->race.ticks, ticks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_the_clock_waits_for_a_move_and_not_for_a_look),
        console_test(test_waiting_at_the_start_costs_no_time_and_is_cut_from_the_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
