/* Every screen at every size. With SCREENS set to a folder, it saves a picture of each there. */
#include "math/random.h"
#include "screens/console.h"
#include "support/recorded.h"

#include <stdlib.h>
#include <string.h>

enum {
    GUARD = 0x1234,
};

static pixel_t pixels[MOST_PIXELS];

/* From the list of its sections, and back out of it. */
static void check_table(console_t *console, const config_table_t *table, const char *name)
{
    look_at(console, name);
    choose(console, 0);
    for (size_t i = 0; i < table->count; i++) {
        const config_key_t *key = &table->keys[i];
        char label[FILE_MAX_PATH];
        if (i > 0 && strcmp(key->section, key[-1].section) != 0) {
            tap(console, PAD(EAST));
            choose(console, 1);
        }
        assert_true(file_path(label, "%s.%s", key->section, key->name));
        look_at(console, label);
        tap(console, PAD(DOWN));
    }
    tap(console, PAD(EAST));
    tap(console, PAD(EAST));
}

static void check_hints(console_t *console)
{
    play_t *play = &console->game->session.play;
    const level_t *level = &play->loaded->level;
    for (int32_t i = 0; i < (int32_t)level->entities.count; i++) {
        if (level->entities.items[i].kind != ENTITY_HINT)
            continue;
        play->hud = (hud_t){.hint = i, .hint_ticks = 1, .energy_ticks = 1, .collected_ticks = 1};
        look_at(console, "hint");
    }
}

static void check_play_and_pause(console_t *console)
{
    choose(console, 0);
    check_hints(console);
    tap(console, PAD(START));
    look_at(console, "pause");
    choose(console, 1);
    hold(console, 0, 60);
    look_at(console, "moves");
    tap(console, PAD(EAST));
    choose(console, 1);
    look_at(console, "lessons");
    tap(console, PAD(EAST));
    choose(console, 4);
    look_at(console, "workshop");
    choose(console, 0);
    check_table(console, &tuning_table, "tuning");
    choose(console, 1);
    look_at(console, "presets");
    tap(console, PAD(EAST));
    choose(console, 2);
    hold(console, PAD(UP), 200);
    hold(console, PAD(UP) | PAD(SOUTH), 45);
    look_at(console, "debug");
    tap(console, PAD(SELECT));
    look_at(console, "frozen");
    tap(console, PAD(START));
    choose(console, 6);
    choose(console, 3);
    hold(console, 0, 200);
}

/* The gold run's inputs are played as the player's own, for results with many splits. */
static void finish_as_in(console_t *console, const char *run_path)
{
    handhold_t *game = console->game;
    run_t run;
    assert_true(run_load(&run, run_path, &(report_t){0}));
    session_restart(&game->session);
    for (int32_t i = 0; i < run.ticks && !game->session.play.sim.race.finished; i++)
        session_tick_attempt(&game->session, RECORDED(&run, i));
    run_free(&run);
    hold(console, 0, 90);
    assert_ptr_equal(top(console),
                     console->game->session.card.ending[0] ? &ending_screen : &results_screen);
}

static void check_results(console_t *console)
{
    finish_as_in(console, "data/runs/yard.run");
    look_at(console, "results");
    choose(console, 2);
    hold(console, 0, 30);
    look_at(console, "watch");
    tap(console, PAD(EAST));
    look_at(console, "levels");
    choose(console, 0);
    look_at(console, "level");
    tap(console, PAD(EAST));
    tap(console, PAD(LEFT));
    choose(console, 0);
    look_at(console, "scarves");
}

static void test_every_levels_hints_and_names_fit_the_smallest_screen(void **state)
{
    console_t *console = *state;
    places_t places;
    catalogue_t catalogue = {0};
    assert_true(places_find_data(&places, BUILD_FOLDER "/data", &(report_t){0}));
    catalogue_scan(&catalogue, &places);
    assert_true(catalogue.count > 0);
    console->options.width = console->options.height = 240;
    for (int i = 0; i < catalogue.count; i++) {
        switch_on(console, catalogue.listings[i].name);
        check_hints(console);
        tap(console, PAD(START));
        look_at(console, "pause");
        screens_push(&console->game->screens, &chart_screen);
        look_at(console, catalogue.listings[i].name);
        switch_off(console);
    }
    catalogue_free(&catalogue);
}

static void test_the_spire_has_an_ending_that_fits(void **state)
{
    console_t *console = *state;
    console->options.width = console->options.height = 240;
    switch_on(console, "spire");
    finish_as_in(console, "data/runs/spire.run");
    assert_true(console->game->session.card.ending[0]);

    /* The camera draws far back with no jump, and is never in a solid. */
    const play_t *play = &console->game->session.play;
    viewpoint_t last = ending_screen.view(&console->game->screens);
    for (int tick = 0; hold(console, 0, 1), top(console) == &ending_screen; tick++) {
        viewpoint_t view = ending_screen.view(&console->game->screens);
        assert_true(trace_fits(&play->loaded->level, shape_sphere(VIEWPOINT_CLEARANCE), view.eye));
        assert_in_range(vec3_length(vec3_sub(view.eye, last.eye)), 0, 16 * FIX_ONE);
        assert_true(tick < 30 * TICKS_PER_SECOND);
        last = view;
        char name[FILE_MAX_PATH];
        if (tick % 120 == 0 && file_path(name, "ending-%04d", tick))
            look_at(console, name);
    }
    assert_true(vec3_length(vec3_sub(last.eye, play->sim.player.position)) > 1000 * FIX_ONE);
    assert_ptr_equal(top(console), &results_screen);
    hold(console, 0, TICKS_PER_SECOND);
    look_at(console, "ending-results");
}

static void test_every_screen_fits_at_every_size(void **state)
{
    static const int sizes[][2] = {{240, 240}, {320, 240}, {480, 320},
                                   {640, 480}, {720, 720}, {1280, 720}};
    console_t *console = *state;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        console->options.width = sizes[i][0];
        console->options.height = sizes[i][1];
        switch_on(console, NULL);
        hold(console, 0, 100);
        look_at(console, "title");
        choose(console, 3);
        check_table(console, &settings_options, "options");
        for (int row = 3; row > 0; row--)
            tap(console, PAD(UP));
        check_play_and_pause(console);
        check_results(console);
        screens_go_to_level(&console->game->screens,
                            &(listing_t){"first.map", "first.map", .path = STARTER_MAP},
                            MODE_ATTEMPT);
        console->game->screens.stack[0].ticks = TICKS_PER_SECOND;
        look_at(console, "loading");
        switch_off(console);
    }
}

static void test_both_formats_show_one_picture_within_any_pitch(void **state)
{
    enum {
        WIDTH = 101,
        HEIGHT = 57,
        PITCH = 128,
    };
    static uint32_t wide[HEIGHT][PITCH];
    console_t *console = *state;
    switch_on(console, "first");
    tap(console, PAD(START));
    assert_false(handhold_resize(console->game, HANDHOLD_MAX_SIDE + 1, HEIGHT));
    assert_true(handhold_resize(console->game, WIDTH, HEIGHT));
    for (int i = 0; i < PITCH * HEIGHT; i++)
        pixels[i] = GUARD;
    handhold_draw(console->game,
                  &(handhold_frame_t){pixels, PITCH * sizeof *pixels, HANDHOLD_RGB565});
    handhold_draw(console->game, &(handhold_frame_t){wide, sizeof wide[0], HANDHOLD_XRGB8888});
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < PITCH; x++) {
            assert_int_equal(wide[y][x], x < WIDTH ? pixel_to_rgb(pixels[y * PITCH + x]) : 0);
            assert_true(x < WIDTH || pixels[y * PITCH + x] == GUARD);
        }
    }
}

static void test_a_paused_game_stands_still_and_needs_no_pictures(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    handhold_pause(console->game);
    uint32_t hash = sim_hash(&console->game->session.play.sim);
    handhold_draw(console->game, &(handhold_frame_t){pixels, 640, HANDHOLD_RGB565});
    hold(console, 0, 100);
    assert_false(handhold_status(console->game).changed);
    assert_int_equal(sim_hash(&console->game->session.play.sim), hash);

    /* The press that resumes is not a jump. */
    hold(console, PAD(SOUTH), 10);
    assert_true(handhold_status(console->game).playing);
    assert_int_equal(console->game->session.play.sim.player.state, STATE_GROUND);
}

static void test_a_button_can_be_rebound_and_the_other_takes_its_place(void **state)
{
    console_t *console = *state;
    switch_on(console, NULL);
    choose(console, 3);
    choose(console, 1); /* Buttons */
    choose(console, 0); /* Jump */
    look_at(console, "binding");
    tap(console, PAD(R1));
    switch_off(console);

    switch_on(console, "first");
    const sim_t *sim = &console->game->session.play.sim;
    hold(console, PAD(SOUTH), 10);
    assert_int_equal(sim->player.state, STATE_GROUND);
    assert_int_not_equal(sim->camera.view.yaw, 0);
    hold(console, PAD(R1), 5);
    assert_int_equal(sim->player.state, STATE_AIR);
}

static void test_random_buttons_never_break_the_game(void **state)
{
    console_t *console = *state;
    uint32_t seed = 7;
    console->options.width = console->options.height = 48;
    put_file(console, "levels/first.ini", "[level]\ncontinuous = yes\n");
    switch_on(console, "first");
    int deepest = 0;
    for (int i = 0; i < 6000; i++) {
        static const uint32_t common[] = {PAD(DOWN), PAD(DOWN), PAD(SOUTH), PAD(UP), 0, 0, 0};
        uint32_t pick = random_next(&seed) % (COUNT_OF(common) + 2);
        hold(console,
             pick < COUNT_OF(common) ? common[pick]
                                     : 1U << random_next(&seed) % HANDHOLD_BUTTON_COUNT,
             2);
        wait_for_loading(console);
        handhold_draw(console->game, &(handhold_frame_t){pixels, 96, HANDHOLD_RGB565});
        assert_false(handhold_status(console->game).failed);
        assert_in_range(console->game->screens.depth, 1, SCREENS_MAX - 1);
        deepest = int_max(deepest, console->game->screens.depth);
        console->game->screens.quit = false;
    }
    assert_true(deepest >= 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_every_screen_fits_at_every_size),
        console_test(test_the_spire_has_an_ending_that_fits),
        console_test(test_every_levels_hints_and_names_fit_the_smallest_screen),
        console_test(test_both_formats_show_one_picture_within_any_pitch),
        console_test(test_a_paused_game_stands_still_and_needs_no_pictures),
        console_test(test_a_button_can_be_rebound_and_the_other_takes_its_place),
        console_test(test_random_buttons_never_break_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
