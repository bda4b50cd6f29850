/* The list of a player's levels, when there are many. */
#include "screens/level_list.h"
#include "screens/mapping.h"

#include <string.h>

static void put_titled(const console_t *console, const char *name, const char *title)
{
    put_changed_map(console, name, STARTER_MAP, "My first level", title);
}

/* The labels of the player's rows, each with a `|` after it. */
static void assert_rows(const console_t *console, const char *folder, const char *wanted)
{
    const places_t *places = &console->game->home.places;
    catalogue_t catalogue = {0};
    buffer_t rows = {0}, labels = {0};
    catalogue_scan(&catalogue, places);
    level_list_make(&rows, &catalogue, folder, places, &(report_t){0});
    for (size_t i = 0; i < BUFFER_COUNT(rows, level_row_t); i++) {
        const level_row_t *row = &BUFFER_ITEMS(rows, level_row_t)[i];
        if (!row->listing->shipped)
            buffer_printf(&labels, "%s%s|", row->label, row->folder_length ? "/" : "");
    }
    assert_string_equal(labels.data, wanted);
    buffer_free(&labels);
    buffer_free(&rows);
    catalogue_free(&catalogue);
}

static void test_folders_come_first_and_numbers_go_by_their_size(void **state)
{
    console_t *console = *state;
    put_titled(console, "levels/a.map", "Tower 10");
    put_titled(console, "levels/b.map", "tower 9");
    put_titled(console, "levels/c.map", "Été");
    put_titled(console, "levels/untitled.map", "");
    put_titled(console, "levels/z.map", "Zenith");
    put_file(console, "levels/z.ini", "[level]\norder = 1\n");
    put_titled(console, "levels/pier/pier/pier.map", "Pier");
    put_titled(console, "levels/jam/jam/copy10.map", "Copy");
    put_titled(console, "levels/jam/jam/copy2.map", "Copy");
    put_titled(console, "levels/jam/jam/late/x.map", "X");
    put_titled(console, "levels/jam/jam/late/y.map", "Y");
    switch_on(console, NULL);
    assert_rows(console, "", "jam/|Zenith|Été|My first level|Pier|tower 9|Tower 10|untitled.map|");
    assert_rows(console, "jam/jam/", "late/|copy2|copy10|");
}

static void test_one_of_three_hundred_levels_is_a_few_presses_away(void **state)
{
    console_t *console = *state;
    buffer_t map = {0};
    assert_true(file_read(STARTER_MAP, MEBIBYTE, &map, &(report_t){0}));
    copy_file(console, "levels/many/level1.map", STARTER_MAP);
    for (int i = 2; i <= 300; i++) {
        char name[FILE_MAX_PATH];
        assert_true(file_path(name, "levels/many/level%d.map", i));
        FILE *file = fopen(home_path(console, name), "wb");
        assert_true(file && fwrite(map.data, map.size, 1, file) == 1 && fclose(file) == 0);
    }
    buffer_free(&map);
    switch_on(console, "level1");
    screens_t *screens = &console->game->screens;
    screens_push(screens, &levels_screen);
    tap(console, PAD(LEFT));
    tap(console, PAD(L1));
    tap(console, PAD(DOWN));
    look_at(console, "pages");
    choose(console, 0);
    choose(console, 0);
    assert_string_equal(console->game->session.play.loaded->listing.name, "many/level282.map");

    /* Back leaves the folder, with the cursor on it, and then the list. */
    screens_push(screens, &levels_screen);
    assert_int_equal(*screens_cursor(screens), 281);
    tap(console, PAD(EAST));
    look_at(console, "folders");
    choose(console, 0);
    assert_int_equal(*screens_cursor(screens), 281);
    tap(console, PAD(EAST));
    tap(console, PAD(EAST));
    assert_ptr_equal(top(console), &play_screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_folders_come_first_and_numbers_go_by_their_size),
        console_test(test_one_of_three_hundred_levels_is_a_few_presses_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
