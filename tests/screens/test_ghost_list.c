/* Friends' runs: which are of a level, which is raced, and the choice among them. */
#include "save/ghosts.h"
#include "screens/ghost_list.h"
#include "screens/loading.h"
#include "screens/mapping.h"

#include <string.h>

enum {
    FAIR_TICKS = 200,
};

/* The player's own run of the starter, which is then passed off as others'. */
static run_t record_starter(console_t *console)
{
    run_t run = {0};
    switch_on(console, "first");
    assert_true(folder_exists(home_path(console, "friends")));
    finish_starter(console, 0);
    assert_true(run_copy(&run, &console->game->session.runs.recording, &(report_t){0}));
    switch_off(console);
    put_file(console, SETTINGS_FILE, "[picture]\nghost = friend\n");
    return run;
}

static void put_run(const console_t *console, const char *name, run_t run, int32_t ticks)
{
    buffer_t file = {0};
    run.clock_ticks = ticks;
    run.tuning_hash = tuning_hash(&run.tuning);
    run_write(&run, &file);
    put_bytes(console, name, file.data, file.size);
    buffer_free(&file);
}

static int32_t raced_ticks(const console_t *console)
{
    const run_t *ghost = console->game->session.play.ghost;
    return ghost ? ghost->clock_ticks : 0;
}

static void test_a_run_is_matched_by_the_levels_content(void **state)
{
    console_t *console = *state;
    run_t run = record_starter(console);
    put_run(console, "friends/Anna.run", run, FAIR_TICKS);
    buffer_t lvl = {0};
    assert_true(
        compile_file(STARTER_MAP, &(compile_options_t){.fast = true}, &lvl, &(report_t){0}));
    put_bytes(console, "levels/renamed.lvl", lvl.data, lvl.size);
    put_changed_map(console, "levels/other.map", STARTER_MAP, "760 0 72", "700 0 72");
    switch_on(console, "renamed");
    assert_int_equal(raced_ticks(console), FAIR_TICKS);
    switch_off(console);
    switch_on(console, "other");
    assert_int_equal(raced_ticks(console), 0);
    buffer_free(&lvl);
    run_free(&run);
}

static void put_rivals(const console_t *console, const run_t *run)
{
    run_t tuned = *run, old = *run, edited = *run, assisted = *run, comfortable = *run;
    tuned.tuning.jump.height *= 2;
    old.physics_version--;
    edited.level_hash++;
    assisted.flags |= RUN_ASSISTED;
    comfortable.tuning.camera.distance += FIX_ONE;
    put_run(console, "friends/Anna.run", *run, FAIR_TICKS);
    put_run(console, "friends/Борис/first.map-1234.run", comfortable, FAIR_TICKS + 1);
    put_run(console, "friends/Chloé.RUN", assisted, 104);
    put_run(console, "friends/Dev.run", tuned, 103);
    put_run(console, "friends/Eleni.run", old, 102);
    put_run(console, "friends/A friend whose name goes on and on and on.run", edited, 101);
}

static void test_a_faster_run_that_is_not_comparable_does_not_win(void **state)
{
    static const char *const names[] = {"Anna", "Борис", "Chloé", "Dev", "Eleni"};
    static const fairness_t marks[] = {RIVAL_IS_FAIR,           RIVAL_IS_FAIR,
                                       RIVAL_IS_ASSISTED,       RIVAL_HAS_OTHER_TUNING,
                                       RIVAL_HAS_OTHER_PHYSICS, RIVAL_HAS_OTHER_LEVEL};
    console_t *console = *state;
    run_t run = record_starter(console);
    put_rivals(console, &run);
    switch_on(console, "first");
    assert_int_equal(raced_ticks(console), FAIR_TICKS);

    const loaded_level_t *loaded = console->game->session.play.loaded;
    const terms_t terms = home_terms(&console->game->home, &loaded->listing, loaded->hash);
    buffer_t rivals = {0};
    ghosts_list_friends(&rivals, &console->game->home.places, &terms, &(report_t){0});
    assert_int_equal(BUFFER_COUNT(rivals, rival_t), COUNT_OF(marks));
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        char whose[LISTING_NAME_SIZE];
        rival_whose(&BUFFER_ITEMS(rivals, rival_t)[i], whose);
        assert_int_equal(BUFFER_ITEMS(rivals, rival_t)[i].fairness, marks[i]);
        if (i < COUNT_OF(names))
            assert_string_equal(whose, names[i]);
    }
    assert_int_equal(rivals_pick(&rivals, "Борис/of another level.run")->ticks, FAIR_TICKS + 1);
    buffer_free(&rivals);
    run_free(&run);
}

static void test_the_player_chooses_whom_to_race(void **state)
{
    console_t *console = *state;
    listing_t listing;
    run_t run = record_starter(console);
    put_rivals(console, &run);
    put_run(console, "levels/First.run", run, 150);
    assert_int_equal(
        remove(home_path(console, "friends/A friend whose name goes on and on and on.run")), 0);
    console->options.width = console->options.height = 240;
    switch_on(console, "gym");
    screens_t *screens = &console->game->screens;
    assert_true(catalogue_find_listed(&listing, &console->game->home.places, "first"));
    loading_then_open(screens, &listing, &ghost_list_screen);
    wait_for_loading(console);
    assert_ptr_equal(top(console), &ghost_list_screen);
    for (int i = 0; i < 8; i++, tap(console, PAD(DOWN)))
        look_at(console, i == 3 ? "ghosts" : "ghost");
    choose(console, 3);
    assert_ptr_equal(top(console), &play_screen);
    assert_int_equal(raced_ticks(console), 103);

    switch_off(console);
    switch_on(console, "first");
    assert_int_equal(raced_ticks(console), 103);
    screens = &console->game->screens;
    screens_push(screens, &ghost_list_screen);
    choose(console, -2);
    assert_int_equal(raced_ticks(console), FAIR_TICKS + 1);
    screens_push(screens, &ghost_list_screen);
    choose(console, -2);
    assert_int_equal(raced_ticks(console), 150);
    screens_push(screens, &ghost_list_screen);
    choose(console, -2);
    assert_int_equal(raced_ticks(console), 0);
    run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_run_is_matched_by_the_levels_content),
        console_test(test_a_faster_run_that_is_not_comparable_does_not_win),
        console_test(test_the_player_chooses_whom_to_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
