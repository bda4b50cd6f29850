/* A player's own levels, live reload, the tuning panel and the debug view. */
#include "base/text.h"
#include "screens/console.h"
#include "support/map_text.h"

#include <string.h>
#include <time.h>

enum {
    SETTLE_TICKS = 120,
    WIDTH = HANDHOLD_DEFAULT_WIDTH,
    HEIGHT = HANDHOLD_DEFAULT_HEIGHT,
};

static const char WALL[] = "{\n\"classname\" \"func_group\"\n{\n"
                           "( 448 0 0 ) ( 448 1 0 ) ( 448 0 1 ) climb 0 0 0 1 1\n"
                           "( 512 0 0 ) ( 512 0 1 ) ( 512 1 0 ) climb 0 0 0 1 1\n"
                           "( 0 -192 0 ) ( 0 -192 1 ) ( 1 -192 0 ) climb 0 0 0 1 1\n"
                           "( 0 192 0 ) ( 1 192 0 ) ( 0 192 1 ) climb 0 0 0 1 1\n"
                           "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) climb 0 0 0 1 1\n"
                           "( 0 0 512 ) ( 0 1 512 ) ( 1 0 512 ) climb 0 0 0 1 1\n}\n}\n";

static void save_starter_with(const console_t *console, const char *more)
{
    buffer_t text = {0};
    assert_true(text_read(STARTER_MAP, MEBIBYTE, &text, &(report_t){0}));
    buffer_printf(&text, "%s", more);
    put_file(console, "levels/first.map", (const char *)text.data);
    buffer_free(&text);
}

static void let_it_reload(console_t *console)
{
    for (int i = 0; i < SETTLE_TICKS; i++) {
        hold(console, 0, 1);
        watch_wait(console->game->session.watch);
    }
    while (console->game->session.loader.busy) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        hold(console, 0, 1);
    }
}

static pixel_t pixel_at(const console_t *console, int x, int y)
{
    static pixel_t pixels[HEIGHT][WIDTH];
    handhold_draw(console->game, &(handhold_frame_t){pixels, sizeof pixels[0], HANDHOLD_RGB565});
    return pixels[y][x];
}

static void test_a_saved_map_replaces_the_level_and_the_runner_stays(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    const play_t *play = &console->game->session.play;
    hold(console, PAD(UP), 30);
    hold(console, 0, 30);
    fix16_t x = play->sim.player.position.x;
    assert_true(x > F16(20));

    save_starter_with(console, WALL);
    let_it_reload(console);
    assert_int_equal(play->sim.player.position.x, x);
    assert_false(play->loaded->unlit);
    assert_false(console->game->session.attempt.standing.ranked);
    hold(console, PAD(UP), 300);
    assert_in_range(fix16_to_int(play->sim.player.position.x), 400, 448);
}

static void test_a_mover_that_is_saved_into_the_map_or_out_of_it_takes_the_runner(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    const player_t *player = &console->game->session.play.sim.player;
    buffer_t map = {0};
    assert_true(file_read(STARTER_MAP, MEBIBYTE, &map, &(report_t){0}));
    buffer_printf(&map, "{\n\"classname\" \"func_plat\"\n\"height\" \"100\"\n");
    map_box(&map, point(-200, -200, 96), point(200, 200, 104), "stone");
    buffer_printf(&map, "}\n");
    put_bytes(console, "levels/first.map", map.data, map.size);
    buffer_free(&map);
    let_it_reload(console);
    hold(console, 0, 60);
    assert_int_equal(player->ride.mover, 1);
    assert_int_equal(fix16_to_int(player->position.z), 104);

    save_starter_with(console, "");
    let_it_reload(console);
    assert_int_equal(player->ride.mover, MOVER_NONE);
    assert_int_equal(fix16_to_int(player->position.z), 0);
}

static void test_a_broken_map_is_named_and_the_last_good_one_stays(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    const loaded_level_t *loaded = console->game->session.play.loaded;
    put_file(console, "levels/first.map", "{\n\"classname\" \"worldspawn\"\n{\n( 0 0 oops\n");
    let_it_reload(console);
    assert_ptr_equal(console->game->session.play.loaded, loaded);
    assert_true(console->game->screens.notice.is_error);
    assert_memory_equal(console->game->screens.notice.text,
                        "first.map:4: ", strlen("first.map:4: "));

    save_starter_with(console, WALL);
    let_it_reload(console);
    assert_false(console->game->screens.notice.is_error);
}

static void test_ini_files_reload_whole_or_not_at_all(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    const play_t *play = &console->game->session.play;
    put_file(console, "tuning.ini", "[jump]\nheight = 80\n");
    let_it_reload(console);
    assert_int_equal(play->tuning.jump.height, F16(80));
    put_file(console, "tuning.ini", "[jump]\nheight = 90\nhieght = 1\n");
    let_it_reload(console);
    assert_int_equal(play->tuning.jump.height, F16(80));
    assert_non_null(strstr(console->game->screens.notice.text, "tuning.ini:3: "));

    put_file(console, "levels/materials.ini", "[stone_brick]\nclimb = yes\n");
    let_it_reload(console);
    assert_true(materials_find(&play->loaded->materials, "stone_brick").flags & SURFACE_CLIMB);
}

static void test_a_texture_beside_the_map_is_used_as_soon_as_it_is_saved(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    pixel_t grass = pixel_at(console, 20, HEIGHT - 10);
    copy_file(console, "levels/stone_grass.png", "data/textures/cling.png");
    let_it_reload(console);
    pixel_t orange = pixel_at(console, 20, HEIGHT - 10);
    assert_true(orange >> 11 > grass >> 11);

    put_file(console, "levels/stone_grass.png", "not a picture");
    let_it_reload(console);
    assert_true(console->game->screens.notice.is_error);
    assert_int_equal(pixel_at(console, 20, HEIGHT - 10), orange);
}

static void add_stamp(void *context, const char *name)
{
    const console_t *console = ((void **)context)[0];
    char path[FILE_MAX_PATH];
    assert_true(file_path(path, "%s/%s", home_path(console, "cache"), name));
    *(uint32_t *)((void **)context)[1] += path_stamp(path);
}

static uint32_t cache_stamp(console_t *console)
{
    char folder[FILE_MAX_PATH];
    uint32_t stamp = 0;
    assert_true(file_path(folder, "%s", home_path(console, "cache")));
    folder_list(folder, add_stamp, (void *[]){console, &stamp});
    return stamp;
}

static void test_a_map_is_compiled_once_and_again_when_it_changes(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    switch_off(console);
    uint32_t stamp = cache_stamp(console);
    assert_int_not_equal(stamp, 0);
    switch_on(console, "first");
    switch_off(console);
    assert_int_equal(cache_stamp(console), stamp);
    save_starter_with(console, WALL);
    switch_on(console, "first");
    assert_int_not_equal(cache_stamp(console), stamp);
}

static void test_a_broken_level_in_the_list_leads_back_to_the_title(void **state)
{
    console_t *console = *state;
    put_file(console, "levels/zebra.map", "nonsense");
    switch_on(console, NULL);
    choose(console, 1);
    open_own_levels(console);
    choose(console, -1);
    choose(console, 0);
    assert_ptr_equal(top(console), &title_screen);
    assert_non_null(strstr(console->game->screens.notice.text, "zebra.map:1: "));
    assert_false(handhold_status(console->game).failed);
}

static void open_workshop(console_t *console)
{
    tap(console, PAD(START));
    choose(console, 5);
    assert_ptr_equal(top(console), &workshop_screen);
}

static void test_every_tuning_key_can_be_changed_with_a_d_pad_and_saved(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    open_workshop(console);
    choose(console, 0);
    choose(console, 0);
    for (size_t i = 0; i < tuning_table.count; i++) {
        const config_key_t *key = &tuning_table.keys[i];
        if (i > 0 && strcmp(key->section, key[-1].section) != 0) {
            tap(console, PAD(EAST));
            choose(console, 1);
        }
        tap(console, key->initial == key->high ? PAD(LEFT) : PAD(RIGHT));
        int32_t value = config_get(key, &console->game->home.tuning);
        assert_int_not_equal(value, key->initial);
        assert_true(value >= key->low && value <= key->high);
        tap(console, PAD(DOWN));
    }
    tuning_t tuned = console->game->home.tuning;
    tap(console, PAD(EAST));
    tap(console, PAD(EAST));
    choose(console, 2); /* Save the tuning */
    switch_off(console);
    switch_on(console, "first");
    assert_memory_equal(&console->game->home.tuning, &tuned, sizeof tuned);
}

static void test_each_preset_loads_and_differs(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    open_workshop(console);
    choose(console, 1);
    uint32_t last = tuning_hash(&console->game->home.tuning);
    for (int preset = 1; preset <= 3; preset++) {
        choose(console, preset);
        assert_false(console->game->screens.notice.is_error);
        assert_int_not_equal(tuning_hash(&console->game->session.play.tuning), last);
        last = tuning_hash(&console->game->session.play.tuning);
        choose(console, 0);
    }
    choose(console, 0);
    assert_int_equal(tuning_league(&console->game->home.tuning), 0);
}

static void test_the_debug_view_freezes_steps_rewinds_and_flies(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    open_workshop(console);
    choose(console, 3);
    const sim_t *sim = &console->game->session.play.sim;
    hold(console, PAD(UP), 20);
    sim_t earlier = *sim;
    hold(console, PAD(UP), 20);
    tap(console, PAD(SELECT));
    vec3_t eye = console->game->session.debug->eye.eye;
    hold(console, PAD(UP), 10);
    assert_int_equal(sim->ticks, earlier.ticks + 20);
    assert_true(console->game->session.debug->eye.eye.x > eye.x + F16(30));
    tap(console, PAD(R1));
    assert_int_equal(sim->ticks, earlier.ticks + 21);
    hold(console, PAD(L1), 21);
    assert_memory_equal(sim, &earlier, sizeof earlier);
    assert_false(console->game->session.attempt.standing.ranked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_saved_map_replaces_the_level_and_the_runner_stays),
        console_test(test_a_mover_that_is_saved_into_the_map_or_out_of_it_takes_the_runner),
        console_test(test_a_broken_map_is_named_and_the_last_good_one_stays),
        console_test(test_ini_files_reload_whole_or_not_at_all),
        console_test(test_a_texture_beside_the_map_is_used_as_soon_as_it_is_saved),
        console_test(test_a_map_is_compiled_once_and_again_when_it_changes),
        console_test(test_a_broken_level_in_the_list_leads_back_to_the_title),
        console_test(test_every_tuning_key_can_be_changed_with_a_d_pad_and_saved),
        console_test(test_each_preset_loads_and_differs),
        console_test(test_the_debug_view_freezes_steps_rewinds_and_flies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
