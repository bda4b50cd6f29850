/* The files that a level brings, as people name and save them. */
#include "common/png.h"
#include "screens/mapping.h"

#include <stdlib.h>
#include <string.h>

#define RED 0xff0000

static void put_lawn(const console_t *console, const char *texture)
{
    buffer_t map = {0};
    assert_true(file_read(STARTER_MAP, MEBIBYTE, &map, &(report_t){0}));
    buffer_t changed = {0};
    for (const char *at = (const char *)map.data; *at;) {
        bool is_grass = strncmp(at, "stone_grass", strlen("stone_grass")) == 0;
        buffer_put(&changed, is_grass ? texture : at, is_grass ? strlen(texture) : 1);
        at += is_grass ? strlen("stone_grass") : 1;
    }
    put_bytes(console, "levels/first.map", changed.data, changed.size);
    buffer_free(&changed);
    buffer_free(&map);
}

static void test_a_texture_is_found_in_any_case_format_and_size(void **state)
{
    static const struct {
        const char *texture, *file;
        int side;
    } cases[] = {
        {"MyGrass", "levels/MyGrass.png", 16},
        {"mygrass", "levels/Textures/MYGRASS.PNG", 16},
        {"Set/Grass", "levels/Textures/set/grass.JPG", 16},
        {"set/grass", "levels/Grass.jpeg", 24},
        {"grass.tga", "levels/Grass.tga", 16},
        {"ТРАВА", "levels/Трава.tga", 16},
        {"pr\u00e9", "levels/PRE\u0301.png", 16},
        {"grass", "levels/grass.tga", 2048},
    };
    console_t *console = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_lawn(console, cases[i].texture);
        put_picture(console, cases[i].file, cases[i].side, RED, RED);
        switch_on(console, "first");
        if (!lawn_is_red(console))
            fail_msg("%s is not drawn as %s", cases[i].texture, cases[i].file);
        assert_string_equal(console->game->screens.notice.text, "");
        switch_off(console);
        assert_int_equal(remove(home_path(console, cases[i].file)), 0);
    }
}

/* Row 768 is in the upper half of the picture, and would be in the lower of one half as large. */
static void test_a_scaled_down_texture_covers_as_much_as_before(void **state)
{
    console_t *console = *state;
    put_lawn(console, "grass 0 768 0 1 1 //");
    put_picture(console, "levels/grass.tga", 2048, RED, 0x00ff00);
    switch_on(console, "first");
    assert_true(lawn_is_red(console));
}

static void test_a_missing_texture_is_named_and_shows_once_it_is_saved(void **state)
{
    console_t *console = *state;
    put_lawn(console, "stone_gras");
    switch_on(console, "first");
    assert_notice(console, "no texture `stone_gras`; the nearest is `stone_grass`");
    look_at(console, "warning");
    assert_false(lawn_is_red(console));
    put_picture(console, "levels/Stone_Gras.JPG", 16, RED, RED);
    wait_for_reload(console);
    assert_true(lawn_is_red(console));
    put_picture(console, "levels/Stone_Gras.JPG", 16, 0xff, 0xff);
    wait_for_reload(console);
    assert_false(lawn_is_red(console));
}

static void test_a_missing_sky_tune_or_button_is_named_with_the_nearest(void **state)
{
    static const char *const cases[][3] = {
        {"\"music\"", "\"sky\" \"dsuk\"\n\"music\"", "no sky `dsuk`; the nearest is `dusk`"},
        {"\"music\" \"", "\"music\" \"my-", "no music `my-"},
        {"\"jump\"", "\"jmup\"", "no button `jmup`; the nearest is `jump`"},
    };
    console_t *console = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_changed_map(console, "levels/first.map", STARTER_MAP, cases[i][0], cases[i][1]);
        switch_on(console, "first");
        assert_notice(console, cases[i][2]);
        switch_off(console);
    }
}

static void test_cards_skies_music_and_materials_are_found_in_any_case(void **state)
{
    console_t *console = *state;
    put_changed_map(console, "levels/Pier/Pier.MAP", STARTER_MAP, "\"music\" \"",
                    "\"sky\" \"NIGHT2\"\n\"music\" \"Waves\"\n\"_old\" \"");
    copy_file(console, "levels/Pier/Skies/Night2.PNG", "data/skies/dusk.png");
    put_file(console, "levels/Pier/MUSIC/waVes.INI", "[harp]\nbar = c4\n");
    put_file(console, "levels/Pier/PIER.Ini", "[level]\ntitle = The pier\n");
    put_file(console, "levels/Pier/Materials.INI", "[STONE_GRASS]\ncling = yes\n");
    switch_on(console, "pier");
    const session_t *session = &console->game->session;
    assert_string_equal(console->game->screens.notice.text, "");
    assert_string_equal(session_title(session), "The pier");
    assert_true(songs_find(&session->play.loaded->songs, "Waves")->text.size > 0);
    assert_int_equal(materials_find(&session->play.loaded->materials, "stone_grass").flags,
                     SURFACE_CLING);
}

static void test_a_card_takes_clock_times_and_an_author_and_reloads(void **state)
{
    console_t *console = *state;
    switch_on(console, "first");
    const card_t *card = &console->game->session.card;
    assert_string_equal(card->title, "My first level");
    put_file(console, "levels/First.ini",
             "[level]\nauthor = me\n[medals]\ngold = 5.5 s\nsilver = 0:06\nbronze = 1:02:03,5\n");
    wait_for_reload(console);
    assert_notice(console, "Reloaded the card");
    assert_string_equal(card->author, "me");
    assert_int_equal(card_medal_ticks(card, MEDAL_GOLD), 330);
    assert_int_equal(card_medal_ticks(card, MEDAL_SILVER), 360);
    assert_int_equal(card_medal_ticks(card, MEDAL_BRONZE), 3723 * 60 + 30);

    static const char *const faults[][2] = {
        {"[medals]\ngold = 1:5\n", "First.ini:2: `1:5` is not a number"},
        {"[medals]\ngold = 0:75\n", "`0:75` is not a number"},
        {"[medals]\ngold = 999:00\n", "is out of range"},
        {"[medals]\ngold = 2 min\n", "is not a number"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        put_file(console, "levels/First.ini", faults[i][0]);
        wait_for_reload(console);
        assert_notice(console, faults[i][1]);
        assert_int_equal(card_medal_ticks(card, MEDAL_GOLD), 330);
    }
    put_file(console, "levels/First.ini", "[medals]\ngold = 9\nsilver = 8\n");
    wait_for_reload(console);
    assert_notice(console, "a medal cannot be won");
    put_file(console, "levels/First.ini", "[level]\ntitle = Pier #2\n");
    wait_for_reload(console);
    assert_notice(console, "put it in quotes");
    put_file(console, "levels/First.ini", "[level]\ntitle = Caf\xe9\n");
    wait_for_reload(console);
    assert_notice(console, "save the file as UTF-8");
}

static fix16_t height_of_a_jump(console_t *console)
{
    const player_t *player = &console->game->session.play.sim.player;
    fix16_t top = 0;
    hold(console, 0, 5);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        hold(console, PAD(SOUTH), 1);
        top = int_max(top, player->position.z);
    }
    return top;
}

static void test_a_levels_tuning_is_its_standard_and_stays_with_it(void **state)
{
    console_t *console = *state;
    copy_file(console, "levels/plain.map", STARTER_MAP);
    put_file(console, "levels/First.Tuning.ini", "[jump]\nheight = 100\n");
    switch_on(console, "first");
    const session_t *session = &console->game->session;
    assert_in_range(height_of_a_jump(console), F16(95), F16(105));
    assert_true(league_is_standard(session->attempt.standing.league));
    put_file(console, "levels/First.Tuning.ini", "[jump]\nheight = 150\n");
    wait_for_reload(console);
    assert_in_range(height_of_a_jump(console), F16(145), F16(155));
    put_file(console, "tuning.ini", "[jump]\nheight = 70\n");
    wait_for_reload(console);
    assert_in_range(height_of_a_jump(console), F16(65), F16(75));
    assert_false(league_is_standard(session->attempt.standing.league));
    assert_int_equal(remove(home_path(console, "tuning.ini")), 0);
    wait_for_reload(console);

    listing_t plain;
    assert_true(catalogue_find_listed(&plain, &console->game->home.places, "plain"));
    screens_go_to_level(&console->game->screens, &plain, MODE_ATTEMPT);
    wait_for_loading(console);
    assert_int_equal(session->play.tuning.jump.height, tuning_default().jump.height);
}

/* The widest panel leaves a margin, and text that is too long for it would show there. */
static void look_inside_margins(console_t *console, const char *name)
{
    enum {
        SIDE = 240,
        MARGIN = 5
    };
    static pixel_t pixels[SIDE][SIDE];
    handhold_t *game = console->game;
    const pen_t pen = pen_on(&(canvas_t){pixels[0], SIDE, SIDE, SIDE}, &game->display.font);
    memset(pixels, 0, sizeof pixels);
    top(console)->draw(&game->screens, &pen);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < MARGIN; x++)
            if (pixels[y][x] || pixels[y][SIDE - 1 - x])
                fail_msg("text leaves the panel on the screen '%s'", name);
    char path[FILE_MAX_PATH];
    const char *folder = getenv("SCREENS");
    if (folder && file_path(path, "%s/long-%s.png", folder, name))
        assert_true(png_save(&pen.canvas, path, &(report_t){0}));
}

#define LONG_TEXT \
    "Очень длинное название: “l’été” à Łódź, που δεν τελειώνει ποτέ and goes on and on"

static void test_a_long_title_fits_every_panel(void **state)
{
    console_t *console = *state;
    put_file(console, "levels/first.ini",
             "[level]\ntitle = " LONG_TEXT "\nauthor = " LONG_TEXT "\nsummary = " LONG_TEXT "\n");
    console->options.width = console->options.height = 240;
    switch_on(console, "first");
    screens_t *screens = &console->game->screens;
    finish_starter(console, 0);
    look_inside_margins(console, "results");
    screens_push(screens, &pause_screen);
    look_inside_margins(console, "pause");
    screens_push(screens, &levels_screen);
    look_inside_margins(console, "levels");
    choose(console, 0);
    look_inside_margins(console, "level");
    screens_show(screens, &loading_screen);
    screens->stack[0].ticks = TICKS_PER_SECOND;
    look_inside_margins(console, "loading");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_texture_is_found_in_any_case_format_and_size),
        console_test(test_a_scaled_down_texture_covers_as_much_as_before),
        console_test(test_a_missing_texture_is_named_and_shows_once_it_is_saved),
        console_test(test_a_missing_sky_tune_or_button_is_named_with_the_nearest),
        console_test(test_cards_skies_music_and_materials_are_found_in_any_case),
        console_test(test_a_card_takes_clock_times_and_an_author_and_reloads),
        console_test(test_a_levels_tuning_is_its_standard_and_stays_with_it),
        console_test(test_a_long_title_fits_every_panel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
