/* Saves outlast changes to a level, the physics, the tuning and the game, and a second game. */
#include "config/tuning_v1.h"
#include "screens/console.h"
#include "support/map_text.h"
#include "support/unit.h"

#define HOME_0_1 "tests/homes/0.1"
#define FIRST "levels/first.map"
#define STAR "\"origin\" \"760 0 72\""

static const sim_t *sim_of(const console_t *console)
{
    return &console->game->session.play.sim;
}

static const attempt_t *attempt_of(const console_t *console)
{
    return &console->game->session.attempt;
}

static const record_t *earlier(const console_t *console, league_t league, int number)
{
    record_key_t key = loaded_key(console, league);
    return records_find_earlier(&console->game->home.records, &key, number);
}

static int32_t play_once(console_t *console, const char *level, int idle_ticks)
{
    switch_on(console, level);
    finish_starter(console, idle_ticks);
    int32_t ticks = sim_of(console)->race.ticks;
    switch_off(console);
    return ticks;
}

static void use_sets(console_t *console, const char *first, const char *second)
{
    static const char *sets[2];
    sets[0] = first;
    sets[1] = second;
    console->options.sets = sets;
    console->options.set_count = (first != NULL) + (second != NULL);
}

static void move_a_brush(const console_t *console)
{
    put_changed_map(console, FIRST, STARTER_MAP, "( 1112 0 0 ) ( 1112 1 0 ) ( 1112 0 1 )",
                    "( 1100 0 0 ) ( 1100 1 0 ) ( 1100 0 1 )");
}

static void test_a_new_version_of_a_level_starts_a_record_beside_the_old(void **state)
{
    console_t *console = *state;
    int32_t quick = play_once(console, "first", 0);
    move_a_brush(console);
    switch_on(console, "first");
    assert_null(record_in(console, STANDARD));
    assert_int_equal(progress_in(console, STANDARD)->collected, 1);
    finish_starter(console, 300);
    look_at(console, "new-version");
    switch_off(console);

    switch_on(console, NULL);
    choose(console, 1);
    open_own_levels(console);
    choose(console, -1);
    look_at(console, "earlier-times");
    choose(console, -1); /* Earlier version */
    assert_ptr_equal(top(console), &watch_screen);
    assert_int_equal(console->game->session.shown.clock_ticks, quick);
    assert_int_equal(earlier(console, STANDARD, 0)->ticks, quick);
    assert_true(record_in(console, STANDARD)->ticks > quick + 200);
    switch_off(console);

    copy_file(console, FIRST, STARTER_MAP);
    switch_on(console, "first");
    assert_int_equal(attempt_of(console)->best.ticks, quick);
    assert_int_equal(console->game->session.play.ghost->clock_ticks, quick);
}

/* A bit for each star of the changed level that counts as found, in the map's order. */
static uint32_t stars_after(console_t *console, const char *star)
{
    put_changed_map(console, FIRST, STARTER_MAP, STAR, star);
    switch_on(console, "first");
    const level_t *level = &console->game->session.play.loaded->level;
    const progress_t *progress = progress_in(console, STANDARD);
    marks_t marks = {0};
    assert_int_equal(stars_mark(&progress->stars, level, &marks), progress->collected);
    uint32_t found = 0, count = 0;
    for (int32_t i = 0; level_has_thing(level, i); i++)
        if (level->entities.items[i].kind == ENTITY_COLLECTABLE)
            found |= (uint32_t)marks_has(&marks, i) << count++;
    switch_off(console);
    return found;
}

static void test_a_star_stays_found_when_stars_are_added_moved_or_taken_away(void **state)
{
#define THEN "\n}\n{\n\"classname\" \"item_collectable\"\n"
    console_t *console = *state;
    play_once(console, "first", 0);
    assert_int_equal(stars_after(console, "\"origin\" \"700 0 200\"" THEN STAR), 2);
    assert_int_equal(stars_after(console, "\"origin\" \"-100 0 200\""), 0);
    assert_int_equal(stars_after(console, "\"origin\" \"900 50 90\""), 1);
    assert_int_equal(stars_after(console, STAR "\n\"targetname\" \"gap\""), 1);
    assert_int_equal(stars_after(console, "\"origin\" \"-100 0 200\"" THEN
                                          "\"origin\" \"0 900 0\"\n\"targetname\" \"gap\""),
                     2);
}

static void test_levels_with_one_file_name_keep_their_own_records(void **state)
{
    static const char *const files[] = {"levels/a/main.map", "levels/b/main.map", "levels/main.map",
                                        "elsewhere/main.map", "far/main.map"};
    console_t *console = *state;
    int32_t times[COUNT_OF(files)];
    char path[FILE_MAX_PATH];
    for (size_t i = 0; i < COUNT_OF(files); i++)
        copy_file(console, files[i], STARTER_MAP);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_true(file_path(path, "%s", home_path(console, files[i])));
        times[i] = play_once(console, path, 20 * (int)i);
    }
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_true(file_path(path, "%s/levels/../%s", console->home, files[i]));
        switch_on(console, i == 1 ? "b/main" : path);
        assert_int_equal(attempt_of(console)->best.ticks, times[i]);
        assert_int_equal(console->game->session.play.ghost->clock_ticks, times[i]);
        switch_off(console);
    }
}

static void test_two_games_on_one_home_lose_nothing_of_each_others(void **state)
{
    console_t *console = *state, other = *console;
    copy_file(console, "levels/second.map", STARTER_MAP);
    switch_on(console, "first");
    switch_on(&other, "first");
    finish_starter(console, 0);
    int32_t quick = sim_of(console)->race.ticks;
    console->game->home.settings.music = 10;
    home_save_settings(&console->game->home);
    switch_off(console);
    int32_t second = play_once(console, "second", 0);

    finish_starter(&other, 100);
    other.game->home.settings.effects = 20;
    home_save_settings(&other.game->home);
    switch_off(&other);

    switch_on(console, "first");
    assert_int_equal(record_in(console, STANDARD)->ticks, quick);
    assert_int_equal(console->game->session.play.ghost->clock_ticks, quick);
    assert_int_equal(console->game->home.settings.music, 10);
    assert_int_equal(console->game->home.settings.effects, 20);
    switch_off(console);
    switch_on(console, "second");
    assert_int_equal(record_in(console, STANDARD)->ticks, second);
    assert_int_equal(progress_in(console, STANDARD)->collected, 1);
}

/* The numbers are pinned, so a new key, default or order that moved a league would fail here. */
static void test_a_league_goes_by_the_names_of_the_changed_keys(void **state)
{
    console_t *console = *state;
    use_sets(console, "sprint.speed=320", NULL);
    int32_t ticks = play_once(console, "first", 0);
    use_sets(console, "camera.distance=100", "sprint.speed=320");
    switch_on(console, "first");
    assert_int_equal(home_league(&console->game->home).tuning, 0xeb688f8b);
    assert_int_equal(tuning_v1_league(&console->game->home.tuning), 0x1373b00b);
    assert_int_equal(attempt_of(console)->best.ticks, ticks);
}

/* Leaves the game in the air over the gap, with the star, and gives the last firm ground. */
static vec3_t leave_in_mid_jump(console_t *console, int32_t *clock)
{
    put_file(console, "levels/first.ini", CONTINUOUS);
    switch_on(console, "first");
    vec3_t ground = VEC3_ZERO;
    const sim_t *sim = sim_of(console);
    for (int i = 0; i < 600 && !sim->race.collected; i++) {
        ground = sim->player.state == STATE_GROUND ? sim->player.position : ground;
        hold(console, PAD(UP) | (sim->player.position.x > F16(680) ? PAD(SOUTH) : 0), 1);
    }
    assert_true(sim->race.collected && sim->player.state == STATE_AIR);
    *clock = sim->race.ticks;
    switch_off(console);
    return ground;
}

static void test_after_a_change_a_climb_resumes_on_its_last_firm_ground(void **state)
{
    console_t *console = *state;
    int32_t clock = 0;
    vec3_t ground = leave_in_mid_jump(console, &clock);
    uint32_t stamp = path_stamp(home_path(console, "bookmarks/first.map.sav"));
    move_a_brush(console);
    switch_on(console, "first");
    const sim_t *sim = sim_of(console);
    assert_int_equal(sim->player.state, STATE_GROUND);
    assert_true(vec3_is_near(sim->player.position, ground, FIX_ONE));
    assert_int_equal(sim->race.ticks, clock);
    assert_int_equal(sim->race.collected, 1);
    assert_true(attempt_of(console)->standing.ranked);
    hold(console, 0, 3 * AUTOSAVE_TICKS);
    saver_wait(console->game->home.saver);
    assert_int_equal(path_stamp(home_path(console, "bookmarks/first.map.sav")), stamp);
}

/* The level is rebuilt 1,000 higher, so that nothing is where it was but the zone's name. */
static void test_where_that_ground_is_gone_it_resumes_at_the_zones_start(void **state)
{
    console_t *console = *state;
    put_file(console, "levels/tower.ini", CONTINUOUS);
    for (int rise = 0; rise <= 1000; rise += 1000) {
        buffer_t map = map_begin("");
        map_box(&map, point(-100, -100, -16), point(100, 100, 0), "stone");
        map_box(&map, point(100, -100, rise - 16), point(900, 100, rise), "stone");
        map_box(&map, point(100, -100, rise + 300), point(900, 100, rise + 316), "stone");
        buffer_printf(&map, "}\n{\n\"classname\" \"info_player_start\"\n\"origin\" \"0 0 24\"\n}\n"
                            "{\n\"classname\" \"trigger_zone\"\n\"message\" \"Upper\"\n");
        map_box(&map, point(100, -100, rise - 8), point(900, 100, rise + 500), "trigger");
        buffer_printf(&map, "}\n");
        put_bytes(console, "levels/tower.map", map.data, map.size);
        buffer_free(&map);
        switch_on(console, "tower");
        if (rise == 0)
            hold(console, PAD(UP), 120);
        assert_int_equal(sim_of(console)->race.ticks, 120);
        assert_int_equal(fix16_to_int(sim_of(console)->player.position.z), rise);
        assert_true(sim_of(console)->player.position.x > F16(100));
        switch_off(console);
    }
}

static void test_tuning_never_unranks_or_resets_the_standard_climb(void **state)
{
    console_t *console = *state;
    switch_on(console, "spire");
    hold(console, PAD(UP), 100);
    sim_t left = *sim_of(console);
    switch_off(console);

    use_sets(console, "jump.height=90", NULL);
    switch_on(console, "spire");
    assert_false(attempt_of(console)->standing.ranked);
    screens_restart(&console->game->screens);
    hold(console, PAD(DOWN), 20);
    switch_off(console);
    switch_on(console, "spire");
    assert_true(attempt_of(console)->standing.ranked);
    assert_int_equal(sim_of(console)->race.ticks, 20);
    switch_off(console);

    use_sets(console, NULL, NULL);
    switch_on(console, "spire");
    for (int i = 0; i < 2; i++) {
        console->game->home.tuning.jump.height = i ? tuning_default().jump.height : F16(70);
        session_take_changes(&console->game->session);
        hold(console, PAD(DOWN), 20);
    }
    switch_off(console);
    switch_on(console, "spire");
    assert_true(attempt_of(console)->standing.ranked);
    assert_memory_equal(sim_of(console), &left, sizeof left);
}

/* As this version's best, or as an earlier one's. */
static void assert_time_is_kept(console_t *console, const char *level, int32_t ticks,
                                bool has_ghost)
{
    switch_on(console, level);
    league_t league = home_league(&console->game->home);
    const record_t *record = record_in(console, league);
    record = record ? record : earlier(console, league, 0);
    const run_t *ghost = console->game->session.play.ghost;
    assert_true(record && record->ticks == ticks);
    assert_int_equal(ghost ? ghost->clock_ticks : 0, has_ghost ? ticks : 0);
    assert_int_equal(progress_in(console, league)->collected, strcmp(level, "trial1") == 0 ? 3 : 1);
    assert_string_equal(console->game->screens.notice.text, "");
    switch_off(console);
}

/* The folder was made by release 0.1, and none of its files may ever change. */
static void test_a_home_of_release_0_1_opens_whole(void **state)
{
    console_t *console = *state;
    copy_folder(console, HOME_0_1);
    switch_on(console, NULL);
    const settings_t *settings = &console->game->home.settings;
    assert_true(settings->music == 35 && settings->invert_y);
    assert_int_equal(bindings_button(&settings->bindings, ACTION_JUMP), SOURCE_PLACE(HANDHOLD_R1));
    choose(console, 1);
    look_at(console, "levels-of-0.1");
    tap(console, PAD(EAST));
    choose(console, -1); /* Continue */
    const sim_t *sim = sim_of(console);
    assert_int_equal(sim->race.ticks, 9955);
    assert_int_equal(sim->race.collected, 1);
    assert_true(attempt_of(console)->standing.ranked);
    assert_true(attempt_of(console)->best_height > F16(4000));
    hold(console, 0, 1);
    const level_t *level = &console->game->session.play.loaded->level;
    assert_string_equal(level_string(level, level->entities.items[sim->race.zone].text),
                        "The Library");
    assert_int_not_equal(sim->player.state, STATE_AIR);
    switch_off(console);

    /* The second time round, the file has been written in today's version. */
    for (int round = 0; round < 2; round++) {
        assert_time_is_kept(console, "trial1", 1892, true);
        assert_time_is_kept(console, "first", 253, true);
        use_sets(console, "sprint.speed=320", NULL);
        assert_time_is_kept(console, "first", 234, true);
        use_sets(console, "jump.height=60", NULL);
        assert_time_is_kept(console, "first", 253, false);
        use_sets(console, NULL, NULL);
        put_file(console, SETTINGS_FILE, "[assists]\nendless_energy = yes\n");
        assert_time_is_kept(console, "first", 253, true);
        assert_int_equal(remove(home_path(console, SETTINGS_FILE)), 0);
    }
}

static void test_a_record_that_two_levels_shared_in_0_1_goes_to_the_one_that_set_it(void **state)
{
    console_t *console = *state;
    copy_folder(console, HOME_0_1);
    copy_file(console, "levels/a/first.map", HOME_0_1 "/" FIRST);
    move_a_brush(console);
    assert_time_is_kept(console, "a/first", 253, true);
    switch_on(console, "first");
    assert_true(!record_in(console, STANDARD) && !earlier(console, STANDARD, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_new_version_of_a_level_starts_a_record_beside_the_old),
        console_test(test_a_star_stays_found_when_stars_are_added_moved_or_taken_away),
        console_test(test_levels_with_one_file_name_keep_their_own_records),
        console_test(test_two_games_on_one_home_lose_nothing_of_each_others),
        console_test(test_a_league_goes_by_the_names_of_the_changed_keys),
        console_test(test_after_a_change_a_climb_resumes_on_its_last_firm_ground),
        console_test(test_where_that_ground_is_gone_it_resumes_at_the_zones_start),
        console_test(test_tuning_never_unranks_or_resets_the_standard_climb),
        console_test(test_a_home_of_release_0_1_opens_whole),
        console_test(test_a_record_that_two_levels_shared_in_0_1_goes_to_the_one_that_set_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
