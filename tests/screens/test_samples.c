/* tests/samples/VERSION is a player's folder as that version left it. Every later one must read it
 * all, so none of its files may ever change. With NEW_SAMPLES set to a folder, this makes one. */
#include "screens/console.h"
#include "support/unit.h"

#define SAMPLES "tests/samples"
#define LEVEL "sampler.lvl"

/* What every set of samples holds. */
#define BOOKMARK_TICKS 20
#define MUSIC 35
#define CAMERA_DISTANCE F16(100)
#define FINISH_X F16(300)

static void run_to_the_finish(console_t *console)
{
    for (int i = 0; i < 10 * TICKS_PER_SECOND && top(console) != &results_screen; i++)
        hold(console, PAD(UP), 1);
    assert_ptr_equal(top(console), &results_screen);
    hold(console, 0, TICKS_PER_SECOND);
}

/* As a version with a quicker runner would have left it: its inputs no longer give its time. */
static void record_under_other_physics(console_t *console)
{
    handhold_t *game = console->game;
    game->session.play.tuning.sprint.speed = game->session.play.tuning.walk.speed = F16(400);
    run_to_the_finish(console);
    game->session.runs.recording.physics_version = 0;
    assert_true(folder_make(home_path(console, "friends"), &(report_t){0}));
    assert_true(run_save(&game->session.runs.recording, home_path(console, "friends/old.run"),
                         &(report_t){0}));
}

static void make_samples(const char *folder)
{
    console_t console = {.options = {.home = folder, .data = BUILD_FOLDER "/data"}};
    buffer_t image = {0};
    assert_true(file_path(console.home, "%s", folder));
    assert_true(
        compile_file(SAMPLES "/sampler.map", &(compile_options_t){0}, &image, &(report_t){0}));
    put_bytes(&console, "levels/" LEVEL, image.data, image.size);
    buffer_free(&image);
    put_file(&console, "levels/sampler.ini", "[level]\ncontinuous = yes\n\n[medals]\ngold = 9.5\n");
    put_file(&console, "tuning.ini", "[camera]\ndistance = 100\n");

    switch_on(&console, "sampler");
    handhold_t *game = console.game;
    game->session.attempt.standing.ranked = false;
    record_under_other_physics(&console);
    choose(&console, 1); /* Try again */
    run_to_the_finish(&console);
    choose(&console, 1);
    hold(&console, PAD(UP), BOOKMARK_TICKS - game->session.play.sim.race.ticks);
    uint8_t snapshot[HANDHOLD_SNAPSHOT_BYTES];
    assert_true(handhold_snapshot(game, snapshot));
    put_bytes(&console, "sampler.state", snapshot, sizeof snapshot);
    game->home.settings.music = MUSIC;
    game->display.governor.resolution = HANDHOLD_RESOLUTION_MEDIUM;
    home_save_settings(&game->home);
    governor_save(&game->display.governor, &game->home);
    switch_off(&console);
}

static void watch_to_the_end(console_t *console, ghost_choice_t which)
{
    handhold_t *game = console->game;
    listing_t listing = game->session.play.loaded->listing;
    record_key_t key = loaded_key(console, STANDARD);
    assert_true(home_read_ghost(&game->home, &game->session.shown, which, &listing, &key));
    screens_go_to_level(&game->screens, &listing, MODE_WATCH);
    hold(console, 0, game->session.shown.ticks / 2);
    look_at(console, which == GHOST_FRIEND ? "old-run" : "best-run");
    hold(console, 0, game->session.shown.ticks - game->session.shown.ticks / 2 + RUN_POSE_TICKS);
    assert_ptr_equal(top(console), &watch_screen);
    assert_true(game->session.play.sim.race.finished);
    assert_int_equal(game->session.play.sim.race.ticks, game->session.shown.clock_ticks);
    assert_true(game->session.play.sim.player.position.x > FINISH_X - F16(30));
    assert_true(vec3_is_near(game->session.play.sim.camera.view.eye,
                             game->session.play.sim.player.position, F16(200)));
    assert_false(game->screens.notice.is_error);
}

/* Under any physics, a save state gives its place and its clock. */
static void restore_state(console_t *console)
{
    char error[HANDHOLD_ERROR_SIZE];
    buffer_t file = {0};
    assert_true(file_read(home_path(console, "sampler.state"), MEBIBYTE, &file, &(report_t){0}));
    assert_true(handhold_restore(console->game, file.data, file.size, error));
    const sim_t *sim = &console->game->session.play.sim;
    assert_int_equal(sim->race.ticks, BOOKMARK_TICKS);
    assert_in_range(fix16_to_int(sim->player.position.x), 20, 60);
    buffer_free(&file);
}

static void check_samples(console_t *console, const char *folder)
{
    copy_folder(console, folder);
    switch_on(console, NULL);
    handhold_t *game = console->game;
    assert_int_equal(game->home.settings.music, MUSIC);
    assert_int_equal(game->home.tuning.camera.distance, CAMERA_DISTANCE);
    assert_int_equal(game->display.governor.resolution, HANDHOLD_RESOLUTION_MEDIUM);

    choose(console, 0); /* Continue */
    const level_t *level = &game->session.play.loaded->level;
    assert_string_equal(level_string(level, level->world.title), "Sampler");
    assert_int_equal(card_medal_ticks(&game->session.card, MEDAL_GOLD), 570);
    assert_in_range(game->session.play.sim.race.ticks, BOOKMARK_TICKS, BOOKMARK_TICKS + 2);
    record_key_t key = loaded_key(console, STANDARD);
    key.physics_version = game->session.runs.ghost.physics_version;
    const record_t *record = records_find(&game->home.records, &key);
    assert_true(record && record->ticks > 0 &&
                record->ticks == game->session.runs.ghost.clock_ticks);
    assert_true(record && progress_in(console, STANDARD)->collected == 1 &&
                record->split_count == 1);
    assert_string_equal(game->screens.notice.text, "");

    watch_to_the_end(console, GHOST_BEST);
    watch_to_the_end(console, GHOST_FRIEND);
    assert_int_not_equal(game->session.shown.physics_version, PHYSICS_VERSION);
    restore_state(console);
}

static void check_version(void *count, const char *name)
{
    char folder[FILE_MAX_PATH];
    void *console = NULL;
    if (!file_path(folder, SAMPLES "/%s", name) || !folder_exists(folder))
        return;
    console_set_up(&console);
    check_samples(console, folder);
    console_tear_down(&console);
    ++*(int *)count;
}

TEST(test_every_versions_files_open)
{
    int count = 0;
    const char *folder = getenv("NEW_SAMPLES");
    if (folder)
        make_samples(folder);
    folder_list(SAMPLES, check_version, &count);
    assert_true(count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_every_versions_files_open)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
