/* Files that are mistyped, cut, too new or from strangers: the player is told on the screen, the
 * game goes on, and no file is lost. */
#include "screens/console.h"
#include "sim/check.h"
#include "support/map_text.h"
#include "support/unit.h"

#define BOOKMARK_FILE "bookmarks/first.map.sav"

static void assert_told(const console_t *console, const char *words)
{
    assert_true(console->game->screens.notice.is_error &&
                console->game->screens.notice.ticks_left > 0);
    assert_contains(console->game->screens.notice.text, words);
}

static void test_a_fault_in_the_tuning_is_shown_and_costs_only_its_key(void **state)
{
    static const char text[] = "[jump]\r\nheight = 4x8\r\n[walk]\r\nspeed = 100\r\nsped = 9\r\n";
    console_t *console = *state;
    put_file(console, "tuning.ini", text);
    switch_on(console, NULL);
    assert_string_equal(
        console->game->screens.notice.text,
        "tuning.ini:2: `4x8` is not a number; jump.height takes 8 to 256 units (and 1 more)");
    look_at(console, "bad-tuning");
    assert_int_equal(console->game->home.tuning.jump.height, tuning_default().jump.height);
    assert_int_equal(console->game->home.tuning.walk.speed, F16(100));
    switch_off(console);
    assert_file_holds(console, "tuning.ini", text);
}

/* Gives the console a data folder with the least that the game needs, for a test to damage. */
static void use_own_data(console_t *console)
{
    static char data[FILE_MAX_PATH];
    copy_file(console, "data/tuning.ini", "data/tuning.ini");
    copy_file(console, "data/materials.ini", "data/materials.ini");
    copy_file(console, "data/sound/sounds.ini", "data/sound/sounds.ini");
    assert_true(file_path(data, "%s", home_path(console, "data")));
    console->options.data = data;
}

/* On a handheld's card, the shipped file is the nearest one to edit. */
static void test_a_fault_in_the_shipped_tuning_does_not_stop_the_game(void **state)
{
    console_t *console = *state;
    use_own_data(console);
    put_file(console, "data/tuning.ini", "[jump]\nhieght = 60\n");
    switch_on(console, "first");
    assert_told(console,
                "tuning.ini:2: there is no key `hieght` in [jump]; the nearest is jump.height");
    assert_true(handhold_status(console->game).playing);
}

static void test_a_damaged_first_level_is_named_before_the_game_ends(void **state)
{
    console_t *console = *state;
    use_own_data(console);
    put_file(console, "data/levels/yard.lvl", "damaged");
    for (int is_pressed = 0; is_pressed <= 1; is_pressed++) {
        switch_on(console, NULL);
        hold(console, 0, 5 * TICKS_PER_SECOND);
        assert_told(console, "yard.lvl: ");
        look_at(console, "cannot-start");
        assert_false(handhold_status(console->game).quit);
        hold(console, is_pressed ? PAD(SOUTH) : 0, is_pressed ? 1 : 5 * TICKS_PER_SECOND);
        assert_true(handhold_status(console->game).quit && handhold_status(console->game).failed);
        switch_off(console);
    }
}

static void test_faults_in_a_levels_own_files_are_shown(void **state)
{
    static const char *const files[][3] = {
        {"levels/first.ini", "[medals]\ngold = 1,500\n", "first.ini:2: `1,500` is ambiguous"},
        {"levels/materials.ini", "[stone]\nclimb\n", "materials.ini:2: `climb` has no `=`"},
        {"levels/music/trial.ini", "[song]\ntempo = 9\n[harp]\nbar = c4",
         "trial.ini:2: `9` is out of range"},
    };
    console_t *console = *state;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        put_file(console, files[i][0], files[i][1]);
        switch_on(console, "first");
        assert_told(console, files[i][2]);
        assert_true(handhold_status(console->game).playing);
        assert_non_null(console->game->session.sound.synth.song);
        switch_off(console);
        assert_file_holds(console, files[i][0], files[i][1]);
        assert_int_equal(remove(home_path(console, files[i][0])), 0);
    }
}

static void test_settings_with_a_fault_are_kept_when_an_option_changes(void **state)
{
    static const char text[] = "[sound]\nmusic = 20\nmusic = 30\neffects = 10\n";
    console_t *console = *state;
    put_file(console, SETTINGS_FILE, text);
    switch_on(console, "first");
    assert_told(console, "settings.ini:3: sound.music is 30 here and 20 on line 2");
    assert_int_equal(console->game->home.settings.music, settings_default().music);
    assert_int_equal(console->game->home.settings.effects, 10);
    switch_off(console);
    assert_file_holds(console, SETTINGS_FILE, text);

    switch_on(console, "first");
    for (int i = 0; i < 2; i++) {
        home_save_settings(&console->game->home);
        saver_wait(console->game->home.saver);
    }
    assert_file_holds(console, SETTINGS_FILE ".aside", text);
    assert_false(file_exists(home_path(console, SETTINGS_FILE ".aside2")));
}

static buffer_t take_file(const console_t *console, const char *name)
{
    buffer_t file = {0};
    assert_true(file_read(home_path(console, name), MEBIBYTE, &file, &(report_t){0}));
    return file;
}

/* Leaves a time, a ghost, a bookmark and a changed option, and returns the time. */
static int32_t play_and_leave(console_t *console)
{
    put_file(console, "levels/first.ini", CONTINUOUS);
    switch_on(console, "first");
    finish_starter(console, 0);
    int32_t ticks = console->game->session.play.sim.race.ticks;
    choose(console, 1); /* Try again */
    hold(console, PAD(UP), 60);
    console->game->home.settings.practice = true;
    home_save_settings(&console->game->home);
    attempt_save(&console->game->session.attempt);
    saver_wait(console->game->home.saver);
    return ticks;
}

static void load_everything(handhold_t *game)
{
    game->screens.notice = (notice_t){0};
    game->home.faults.quiet = true;
    home_read_files(&game->home);
    attempt_resume(&game->session.attempt);
    (void)screens_tell_faults(&game->screens);
}

static void test_a_save_cut_at_any_length_gives_way_to_its_spare(void **state)
{
    console_t *console = *state;
    int32_t ticks = play_and_leave(console);
    const char *const names[] = {RECORDS_FILE, ghost_file(console), BOOKMARK_FILE, SETTINGS_FILE};
    handhold_t *game = console->game;
    sim_t left = game->session.play.sim;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char aside[FILE_MAX_PATH];
        buffer_t whole = take_file(console, names[i]);
        assert_true(file_path(aside, "%s.aside", home_path(console, names[i])));
        for (size_t size = 0; size < whole.size; size++) {
            FILE *cut = fopen(home_path(console, names[i]), "wb");
            assert_true(cut && fwrite(whole.data, 1, size, cut) == size && fclose(cut) == 0);
            load_everything(game);
            assert_told(console, path_name(names[i]));
            assert_int_equal(game->session.attempt.best.ticks, ticks);
            assert_int_equal(game->session.runs.ghost.clock_ticks, ticks);
            assert_memory_equal(&game->session.play.sim, &left, sizeof left);
            assert_true(game->home.settings.practice);
            assert_int_equal(remove(aside) == 0, strcmp(names[i], SETTINGS_FILE) != 0);
        }
        put_bytes(console, names[i], whole.data, whole.size);
        buffer_free(&whole);
    }
}

static void test_settings_that_are_all_zeros_give_way_to_their_spare(void **state)
{
    static const char zeros[512];
    console_t *console = *state;
    play_and_leave(console);
    put_bytes(console, SETTINGS_FILE, zeros, sizeof zeros);
    load_everything(console->game);
    assert_true(console->game->home.settings.practice);
}

static void test_files_of_a_newer_version_are_set_aside_whole(void **state)
{
    console_t *console = *state;
    play_and_leave(console);
    const char *const names[] = {RECORDS_FILE, ghost_file(console), BOOKMARK_FILE};
    switch_off(console);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char spare[FILE_MAX_PATH], aside[FILE_MAX_PATH];
        buffer_t newer = take_file(console, names[i]);
        bytes_store_u32(newer.data + sizeof(uint32_t), 1000);
        assert_true(file_path(spare, "%s.bak", names[i]) && file_path(aside, "%s.aside", names[i]));
        put_bytes(console, names[i], newer.data, newer.size);
        put_bytes(console, spare, newer.data, newer.size);

        switch_on(console, "first");
        assert_told(console, "update the game. It is kept as");
        look_at(console, "newer-version");
        finish_starter(console, 0);
        switch_off(console);
        buffer_t kept = take_file(console, aside);
        assert_int_equal(kept.size, newer.size);
        assert_memory_equal(kept.data, newer.data, newer.size);
        buffer_free(&kept);
        buffer_free(&newer);
    }
}

static void test_a_second_damaged_file_does_not_replace_the_first(void **state)
{
    console_t *console = *state;
    for (int i = 0; i < 2; i++) {
        put_file(console, RECORDS_FILE, i ? "second" : "first");
        switch_on(console, "first");
        switch_off(console);
    }
    assert_file_holds(console, RECORDS_FILE ".aside", "first");
    assert_file_holds(console, RECORDS_FILE ".aside2", "second");
}

/* Each word in turn is given a wild value, under a checksum that is right. */
static void test_a_bookmark_with_any_wrong_word_can_be_played_on(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    hold(console, PAD(UP), 60);
    play_t *play = &console->game->session.play;
    const sim_t left = play->sim;
    for (size_t at = 0; at < offsetof(sim_t, race.splits[1]); at += sizeof(int32_t)) {
        buffer_t file = {0};
        play->sim = left;
        memcpy((char *)&play->sim + at, &(int32_t){INT32_MIN}, sizeof(int32_t));
        bookmark_t bookmark;
        standing_t standing = standing_start(&left, STANDARD);
        bookmark_make(&bookmark, &play->sim, &standing, play->loaded, &play->tuning);
        bookmark_write(&bookmark, &file);
        play_restart(play);
        if (bookmark_open(&bookmark, "a.sav", &file, &(report_t){.quiet = true}))
            bookmark_resume(&bookmark, &play->sim, &standing, play->loaded, &play->tuning);
        assert_null(sim_find_fault(&play->sim, &play->loaded->level));
        assert_true(play->sim.player.wall_jumps >= 0 && play->sim.player.velocity.x >= 0);
        hold(console, PAD(UP) | PAD(SOUTH), 3);
        buffer_free(&file);
    }
}

static void write_map_with(const console_t *console, const char *texture, const char *keys)
{
    buffer_t map = map_begin(keys);
    map_box(&map, point(-64, -64, -16), point(64, 64, 0), texture);
    map_end(&map, "");
    put_file(console, "levels/own/odd.map", (const char *)map.data);
    buffer_free(&map);
}

/* Each file outside is damaged, so a visit to it would be told of. */
static void test_names_in_a_level_do_not_reach_outside_its_folder(void **state)
{
    console_t *console = *state;
    put_file(console, "levels/own/music/%s%n.ini", "[harp]\nbar = c4\n");
    put_file(console, "levels/outside.ini", "damaged");
    put_file(console, "levels/outside.png", "damaged");
    write_map_with(console, "../outside", "\"music\" \"../../outside\"\n\"sky\" \"../outside\"\n");
    switch_on(console, "odd");
    assert_true(handhold_status(console->game).playing);
    assert_false(console->game->screens.notice.is_error);
    assert_non_null(strstr(console->game->screens.notice.text, "no music `../../outside`"));
    switch_off(console);

    write_map_with(console, "%s%n", "\"music\" \"%S%N\"\n\"sky\" \"%s%n\"\n\"message\" \"%s%n\"\n");
    switch_on(console, "odd");
    assert_non_null(console->game->session.sound.synth.song);
}

static void test_a_run_cannot_name_a_level_in_another_folder(void **state)
{
    (void)state;
    static const char *const names[] = {"../a.map", "/a.map", "a/..", "a/../../b.map", ".."};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        buffer_t file = {0};
        report_t report = {.quiet = true};
        run_t run = {.tuning = tuning_default()};
        (void)snprintf(run.level, sizeof run.level, "%s", names[i]);
        run_write(&run, &file);
        assert_false(run_open(&run, "a.run", file.data, file.size, &report));
        assert_contains(report.first_error, "its level's name is not valid");
        buffer_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_fault_in_the_tuning_is_shown_and_costs_only_its_key),
        console_test(test_a_fault_in_the_shipped_tuning_does_not_stop_the_game),
        console_test(test_a_damaged_first_level_is_named_before_the_game_ends),
        console_test(test_faults_in_a_levels_own_files_are_shown),
        console_test(test_settings_with_a_fault_are_kept_when_an_option_changes),
        console_test(test_a_save_cut_at_any_length_gives_way_to_its_spare),
        console_test(test_settings_that_are_all_zeros_give_way_to_their_spare),
        console_test(test_files_of_a_newer_version_are_set_aside_whole),
        console_test(test_a_second_damaged_file_does_not_replace_the_first),
        console_test(test_a_bookmark_with_any_wrong_word_can_be_played_on),
        console_test(test_names_in_a_level_do_not_reach_outside_its_folder),
        cmocka_unit_test(test_a_run_cannot_name_a_level_in_another_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
