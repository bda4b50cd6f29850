/* Save states. */
#include "base/checksum.h"
#include "base/stored.h"
#include "screens/console.h"
#include "support/recorded.h"

#include <string.h>

typedef struct {
    uint8_t bytes[HANDHOLD_SNAPSHOT_BYTES];
} saved_state_t;

static char error[HANDHOLD_ERROR_SIZE];

static saved_state_t take(const console_t *console)
{
    saved_state_t snapshot;
    assert_true(handhold_snapshot(console->game, snapshot.bytes));
    return snapshot;
}

static bool restore(const console_t *console, const saved_state_t *snapshot)
{
    return handhold_restore(console->game, snapshot->bytes, sizeof snapshot->bytes, error);
}

static uint32_t state_of(const console_t *console)
{
    return sim_hash(&console->game->session.play.sim);
}

static uint32_t romp(console_t *console)
{
    hold(console, PAD(UP) | PAD(SOUTH), 20);
    hold(console, PAD(UP) | PAD(L1), 40);
    hold(console, PAD(NORTH), 10);
    return state_of(console);
}

static const record_t *record_of(const console_t *console, flag_t assisted)
{
    return record_in(console, (league_t){0, assisted});
}

static void test_play_goes_on_the_same_from_any_level_or_screen(void **state)
{
    console_t *console = *state;
    switch_on(console, "trial1");
    hold(console, PAD(UP) | PAD(SOUTH), 70);
    saved_state_t snapshot = take(console);
    uint32_t end = romp(console);
    tap(console, PAD(START));
    assert_true(restore(console, &snapshot));
    assert_int_equal(romp(console), end);

    static const char *const starts[] = {NULL, "first", "trial1"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        switch_off(console);
        switch_on(console, starts[i]);
        assert_true(restore(console, &snapshot));
        assert_int_equal(romp(console), end);
    }
}

static void test_a_state_that_is_saved_on_any_mover_plays_on_the_same(void **state)
{
    console_t *console = *state;
    run_t run;
    assert_true(run_load(&run, "data/runs/gym.run", &(report_t){0}));
    switch_on(console, "gym");
    play_t *play = &console->game->session.play;
    sim_t sim;
    sim_start(&sim, &play->loaded->level, &run.tuning);
    int rides = 0;
    for (int32_t tick = 0; tick < run.ticks; tick++) {
        const uint32_t before = sim.player.ride.mover;
        sim_tick(&sim, &play->loaded->level, &run.tuning, RECORDED(&run, tick));
        if (sim.player.ride.mover == MOVER_NONE || sim.player.ride.mover == before)
            continue;
        hold(console, 0, 1);
        play->sim = sim;
        saved_state_t snapshot = take(console);
        uint32_t end = romp(console);
        assert_true(restore(console, &snapshot));
        assert_int_equal(play->sim.player.ride.mover, sim.player.ride.mover);
        assert_int_equal(romp(console), end);
        rides++;
    }
    assert_true(rides >= 6);
    run_free(&run);
}

static void test_the_pause_menu_and_the_title_come_back(void **state)
{
    console_t *console = *state;
    switch_on(console, NULL);
    saved_state_t title = take(console);
    choose(console, 0);
    tap(console, PAD(START));
    saved_state_t paused = take(console);
    assert_true(restore(console, &title));
    assert_ptr_equal(top(console), &title_screen);
    assert_true(restore(console, &paused));
    assert_ptr_equal(top(console), &pause_screen);
}

static void test_a_time_after_a_restore_is_assisted_and_leaves_the_honest_one(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    hold(console, PAD(UP), 30);
    saved_state_t early = take(console);
    finish_starter(console, 100);
    record_t honest = *record_of(console, false);

    assert_true(restore(console, &early));
    finish_starter(console, 0);
    assert_true(record_of(console, true)->ticks < honest.ticks);
    assert_memory_equal(record_of(console, false), &honest, sizeof honest);
    saver_wait(console->game->home.saver);
    char ghost[FILE_MAX_PATH];
    const char *path = home_path(console, ghost_file(console));
    assert_true(file_exists(path));
    assert_true(file_path(ghost, "%.*s-assisted.run", (int)(strlen(path) - strlen(".run")), path));
    assert_false(file_exists(ghost));
}

static void test_a_state_from_another_tuning_gives_no_time(void **state)
{
    console_t *console = *state;
    console->options.sets = (const char *const[]){"sprint.speed=400"};
    console->options.set_count = 1;
    switch_on(console, "first");
    hold(console, PAD(UP), 60);
    saved_state_t tuned = take(console);
    switch_off(console);
    console->options.set_count = 0;
    switch_on(console, "first");
    assert_true(restore(console, &tuned));
    finish_starter(console, 0);
    assert_null(record_of(console, true));
    assert_null(record_of(console, false));
}

static void test_a_climb_stays_honest_only_through_the_state_that_it_ended_in(void **state)
{
    console_t *console = *state;
    switch_on(console, "spire");
    hold(console, PAD(UP), 20);
    saved_state_t earlier = take(console);
    hold(console, PAD(UP), 20);
    saved_state_t last = take(console);
    switch_off(console);
    switch_on(console, NULL);
    assert_true(restore(console, &last));
    assert_false(console->game->session.attempt.standing.league.assisted);

    assert_true(restore(console, &earlier));
    switch_off(console);
    switch_on(console, "spire");
    assert_true(console->game->session.attempt.standing.league.assisted);
}

static void test_a_cut_or_newer_state_or_one_of_a_changed_level_is_refused(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    saved_state_t snapshot = take(console);
    switch_off(console);
    switch_on(console, "trial1");
    uint32_t before = romp(console);

    for (size_t size = 0; size < sizeof snapshot; size += 1 + size / 8)
        assert_false(handhold_restore(console->game, snapshot.bytes, size, error));
    saved_state_t newer = snapshot;
    newer.bytes[4]++;
    assert_false(restore(console, &newer));
    assert_non_null(strstr(error, "update the game"));
    put_file(console, "levels/materials.ini", "[stone*]\nclimb = true\n");
    assert_false(restore(console, &snapshot));
    assert_non_null(strstr(error, "does not fit first.map"));
    assert_int_equal(remove(home_path(console, "levels/first.map")), 0);
    assert_false(restore(console, &snapshot));
    assert_non_null(strstr(error, "'first.map' was not found"));

    assert_int_equal(state_of(console), before);
    assert_false(console->game->session.attempt.standing.league.assisted);
}

/* The checksum is mended, so that the checks behind it are reached. */
static void test_any_word_may_be_wrong_and_the_game_refuses_it_or_plays_on(void **state)
{
    static const uint32_t wrong[] = {INT32_MAX, (uint32_t)INT32_MIN, UINT32_MAX, 0, 77};
    static uint16_t pixels[48][64];
    console_t *console = *state;
    console->options.width = 64;
    console->options.height = 48;
    switch_on(console, "trial6");
    hold(console, PAD(UP) | PAD(SOUTH), 20);
    const saved_state_t good = take(console);
    int refused = 0, taken = 0;
    for (size_t at = STORED_HEADER_BYTES; at < 400 + sizeof(sim_t); at += sizeof(uint32_t)) {
        for (size_t i = 0; i < COUNT_OF(wrong); i++) {
            saved_state_t bad = good;
            bytes_store_u32(bad.bytes + at, wrong[i]);
            bytes_store_u32(
                bad.bytes + STORED_HEADER_BYTES - sizeof(uint32_t),
                checksum_crc32(bad.bytes + STORED_HEADER_BYTES, sizeof bad - STORED_HEADER_BYTES));
            uint32_t before = state_of(console);
            if (!restore(console, &bad)) {
                refused++;
                assert_int_equal(state_of(console), before);
                continue;
            }
            taken++;
            handhold_draw(console->game,
                          &(handhold_frame_t){pixels, sizeof pixels[0], HANDHOLD_RGB565});
            hold(console, PAD(UP), 3);
        }
    }
    assert_true(refused > 50 && taken > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_play_goes_on_the_same_from_any_level_or_screen),
        console_test(test_a_state_that_is_saved_on_any_mover_plays_on_the_same),
        console_test(test_the_pause_menu_and_the_title_come_back),
        console_test(test_a_time_after_a_restore_is_assisted_and_leaves_the_honest_one),
        console_test(test_a_state_from_another_tuning_gives_no_time),
        console_test(test_a_climb_stays_honest_only_through_the_state_that_it_ended_in),
        console_test(test_a_cut_or_newer_state_or_one_of_a_changed_level_is_refused),
        console_test(test_any_word_may_be_wrong_and_the_game_refuses_it_or_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
