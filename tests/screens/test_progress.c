/* The chart: what opens when, the totals, the gold ghost and the scarves. */
#include "save/chart.h"
#include "screens/console.h"
#include "show/scarves.h"

#include <string.h>
#include <unistd.h>

static char made_data[FILE_MAX_PATH];

/* A data folder whose every level is the starter map: two regions, of four courses and of two. */
static void make_data(console_t *console)
{
    static const char *const shared[] = {"materials.ini", "tuning.ini", "twins.ini", "textures",
                                         "skies",         "sound",      "music"};
    static const char *const levels[][2] = {
        {"yard", "order = 1"},
        {"brook", "title = Brook\nregion = The Vale\norder = 11\nstars = 1\n[medals]\ngold = "
                  "2\nsilver = 8\nbronze = 30"},
        {"weir", "title = Weir\nregion = The Vale\norder = 12\nstars = 1"},
        {"mill", "title = Mill\nregion = The Vale\norder = 13\nstars = 1"},
        {"finale", "title = Finale\nregion = The Vale\norder = 25\nfirst_release = yes"},
        {"ridge", "title = Ridge\nregion = The Peaks\norder = 21"},
        {"summit", "title = Summit\nregion = The Peaks\norder = 22"},
    };
    char name[FILE_MAX_PATH], text[FILE_MAX_PATH], here[FILE_MAX_PATH];
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        assert_true(file_path(name, "data/levels/%s.map", levels[i][0]));
        copy_file(console, name, STARTER_MAP);
        assert_true(file_path(name, "data/cards/%s.ini", levels[i][0]));
        assert_true(file_path(text, "[level]\n%s\n", levels[i][1]));
        put_file(console, name, text);
    }
    assert_non_null(getcwd(here, sizeof here));
    for (size_t i = 0; i < COUNT_OF(shared); i++) {
        assert_true(file_path(text, "%s/data/%s", here, shared[i]) &&
                    file_path(name, "data/%s", shared[i]));
        assert_int_equal(symlink(text, home_path(console, name)), 0);
    }
    copy_file(console, "data/runs/brook.run", "data/runs/trial1.run");
    copy_file(console, "data/cards/brook.png", "data/cards/trial1.png");
    copy_file(console, "data/cards/weir.png", "data/cards/trial5.png");
    copy_file(console, "data/cards/mill.png", "data/cards/trial4.png");
    assert_true(file_path(made_data, "%s", home_path(console, "data")));
    console->options.data = made_data;
}

/* A letter for each course: f finished, o open, - shut. A space ends a region. */
static void assert_chart(const console_t *console, const char *wanted)
{
    chart_t chart;
    buffer_t text = {0};
    chart_make(&chart, &console->game->home, console->game->session.play.loaded);
    for (int i = 0; i < chart.count; i++) {
        const course_t *course = &chart.courses[i];
        buffer_printf(&text, "%s%c", i > 0 && course->first == i ? " " : "",
                      !course->is_open      ? '-'
                      : course->is_finished ? 'f'
                                            : 'o');
    }
    assert_string_equal(text.data, wanted);
    buffer_free(&text);
    chart_free(&chart);
}

static const char *loaded_name(const console_t *console)
{
    return console->game->session.play.loaded->listing.name;
}

/* From the chart. */
static void play_chosen(console_t *console, const char *name)
{
    choose(console, 0);
    choose(console, 0);
    assert_ptr_equal(top(console), &play_screen);
    assert_string_equal(loaded_name(console), name);
}

static void assert_is_shut(console_t *console)
{
    const screen_t *chart = top(console);
    choose(console, 0);
    assert_ptr_equal(top(console), chart);
}

static void test_a_new_player_opens_a_region_with_the_d_pad_and_two_buttons(void **state)
{
    console_t *console = *state;
    make_data(console);
    console->options.width = console->options.height = 240;
    switch_on(console, NULL);
    assert_chart(console, "o o--- --");
    choose(console, 0); /* Play */
    finish_starter(console, 0);
    choose(console, 0); /* Next level */
    tap(console, PAD(RIGHT));
    look_at(console, "chart-shut-course");
    assert_is_shut(console);
    tap(console, PAD(DOWN));
    hold(console, 0, 30);
    look_at(console, "chart-shut-region");
    assert_is_shut(console);
    tap(console, PAD(UP));
    play_chosen(console, "brook");
    finish_starter(console, 0);
    look_at(console, "results-with-news");
    assert_chart(console, "f fo-- --");

    choose(console, 0);
    play_chosen(console, "weir");
    finish_starter(console, 0);
    assert_chart(console, "f ffo- o-");
    static const char *const rest[] = {"mill", "finale", "ridge"};
    for (size_t i = 0; i < COUNT_OF(rest); i++) {
        choose(console, 0);
        hold(console, 0, 30);
        look_at(console, rest[i]);
        play_chosen(console, rest[i]);
        finish_starter(console, 0);
    }
    choose(console, 0);
    tap(console, PAD(EAST));
    assert_ptr_equal(top(console), &results_screen);
    switch_off(console);
    switch_on(console, NULL);
    assert_chart(console, "f ffff fo");
}

static void test_the_shipped_regions_open_in_turn(void **state)
{
    console_t *console = *state;
    handhold_t *game = NULL;
    chart_t chart;
    switch_on(console, NULL);
    game = console->game;
    chart_make(&chart, &game->home, game->session.play.loaded);
    assert_string_equal(chart.courses[0].listing.name, FIRST_LEVEL);
    assert_string_equal(chart.courses[chart.count - 1].listing.name, "spire");
    assert_true(chart.courses[1].is_open && !chart.courses[2].is_open &&
                chart.courses[chart.count - 1].is_open);
    const int count = chart.count;
    for (int i = 0; i < count; i++) {
        assert_true(chart.courses[i].is_open);
        assert_string_not_equal(chart.courses[i].listing.name, GYM_LEVEL);
        assert_true(
            records_offer(&game->home.records, &(record_t){chart.courses[i].key, .ticks = 1}));
        chart_free(&chart);
        chart_make(&chart, &game->home, game->session.play.loaded);
    }
    chart_free(&chart);
}

static void test_each_shipped_card_has_its_picture_and_its_true_count_of_stars(void **state)
{
    console_t *console = *state;
    chart_t chart;
    char path[FILE_MAX_PATH];
    console->options.width = console->options.height = 240;
    switch_on(console, NULL);
    const places_t *places = &console->game->home.places;
    chart_make(&chart, &console->game->home, console->game->session.play.loaded);
    choose(console, 1);
    for (int i = 0; i < chart.count + 2; i++) {
        hold(console, 0, 20);
        assert_true(file_path(path, "chart-%d", i));
        look_at(console, path);
        tap(console, PAD(RIGHT));
    }
    for (const course_t *course = chart.courses; course < chart.courses + chart.count; course++) {
        loaded_level_t *loaded =
            loaded_level_open(&course->listing, places, &(compile_options_t){0}, &(report_t){0});
        assert_int_equal(course->card.stars, race_count(&loaded->level, ENTITY_COLLECTABLE));
        assert_true(card_picture_path(path, &course->listing, places));
        loaded_level_free(loaded);
    }
    assert_true(chart.star_count >= scarf_kinds[SETTINGS_SCARVES - 1].stars);
    chart_free(&chart);
}

static void test_an_assist_or_the_command_line_opens_what_is_shut(void **state)
{
    console_t *console = *state;
    make_data(console);
    switch_on(console, "summit");
    assert_ptr_equal(top(console), &play_screen);
    assert_chart(console, "o o--- -o");
    console->game->home.settings.open_everything = true;
    assert_chart(console, "o oooo oo");
    assert_false(home_league(&console->game->home).assisted);
}

static void test_a_player_of_the_first_release_keeps_all_that_it_had_open(void **state)
{
    console_t *console = *state;
    chart_t chart;
    int kept = 0;
    copy_folder(console, "tests/homes/0.1");
    for (int start = 0; start < 2; start++) {
        switch_on(console, start ? NULL : FIRST_LEVEL); /* which writes the records anew */
        chart_make(&chart, &console->game->home, console->game->session.play.loaded);
        for (const course_t *course = chart.courses; course < chart.courses + chart.count;
             course++) {
            kept += course->card.first_release && course->is_open &&
                    chart_gold_is_open(&console->game->home, &course->listing, &course->card);
        }
        chart_free(&chart);
        switch_off(console);
    }
    assert_int_equal(kept, 2 * 8);
    make_data(console);
    switch_on(console, NULL);
    assert_chart(console, "o o--o --");
}

static void test_silver_opens_the_gold_ghost(void **state)
{
    console_t *console = *state;
    make_data(console);
    put_file(console, "settings.ini", "[picture]\nghost = gold\n");
    switch_on(console, "brook");
    const session_t *session = &console->game->session;
    assert_null(session->play.ghost);
    finish_starter(console, 5 * TICKS_PER_SECOND);
    const int32_t bronze = session->play.sim.race.ticks;
    assert_int_equal(card_medal(&session->card, bronze), MEDAL_BRONZE);
    choose(console, 0);
    tap(console, PAD(LEFT));
    choose(console, 0);
    choose(console, 2); /* The gold run */
    look_at(console, "page-without-gold");
    assert_int_equal(session->mode, MODE_ATTEMPT);
    choose(console, -2);
    assert_int_equal(session->play.ghost->clock_ticks, bronze);

    finish_starter(console, 0);
    tap(console, PAD(SELECT));
    assert_string_equal(session->play.ghost->level, "trial1");
}

static void test_stars_buy_a_scarf_which_is_then_worn(void **state)
{
    console_t *console = *state;
    make_data(console);
    for (int bought = 0; bought < 2; bought++) {
        switch_on(console, bought ? "brook" : "yard");
        finish_starter(console, 0);
        screens_push(&console->game->screens, &scarves_screen);
        choose(console, 1);
        hold(console, 0, 70);
        look_at(console, bought ? "scarf-worn" : "scarf-shut");
        assert_int_equal(console->game->home.settings.scarf, bought);
        switch_off(console);
    }
    switch_on(console, NULL);
    assert_ptr_equal(stage_extras(console->game->session.play.stage)->scarf,
                     &scarf_kinds[1].colours);
}

static void test_the_gym_is_in_the_workshop(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    screens_push(&console->game->screens, &workshop_screen);
    choose(console, -1);
    assert_string_equal(loaded_name(console), GYM_LEVEL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_new_player_opens_a_region_with_the_d_pad_and_two_buttons),
        console_test(test_the_shipped_regions_open_in_turn),
        console_test(test_each_shipped_card_has_its_picture_and_its_true_count_of_stars),
        console_test(test_an_assist_or_the_command_line_opens_what_is_shut),
        console_test(test_a_player_of_the_first_release_keeps_all_that_it_had_open),
        console_test(test_silver_opens_the_gold_ghost),
        console_test(test_stars_buy_a_scarf_which_is_then_worn),
        console_test(test_the_gym_is_in_the_workshop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
