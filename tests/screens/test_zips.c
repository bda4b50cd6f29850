/* Levels in zips, as other programs make them. */
#include "base/zip.h"
#include "screens/mapping.h"

#include <minizip/zip.h>
#include <string.h>
#include <unistd.h>

static zipFile begin_zip(const console_t *console, const char *name)
{
    zipFile zip = zipOpen(home_path(console, name), APPEND_STATUS_CREATE);
    assert_non_null(zip);
    return zip;
}

static void add_bytes(zipFile zip, const char *name, const void *data, size_t size, int method)
{
    assert_int_equal(zipOpenNewFileInZip(zip, name, NULL, NULL, 0, NULL, 0, NULL, method, 1), 0);
    assert_int_equal(zipWriteInFileInZip(zip, data, (unsigned)size), 0);
    assert_int_equal(zipCloseFileInZip(zip), 0);
}

static void add_file(zipFile zip, const char *name, const char *from, int method)
{
    buffer_t file = {0};
    assert_true(file_read(from, MEBIBYTE, &file, &(report_t){0}));
    add_bytes(zip, name, file.data, file.size, method);
    buffer_free(&file);
}

static void put_pier(const console_t *console, const char *map, const char *texture,
                     uint32_t colour)
{
    put_picture(console, "lawn.png", 16, colour, colour);
    zipFile zip = begin_zip(console, "levels/Pier.ZIP");
    add_file(zip, map, STARTER_MAP, Z_DEFLATED);
    add_file(zip, texture, home_path(console, "lawn.png"), 0);
    add_bytes(zip, "__MACOSX/._pier.map", "junk", 4, 0);
    assert_int_equal(zipClose(zip, NULL), 0);
}

static void test_a_zip_plays_however_its_names_are_written(void **state)
{
    static const char *const layouts[][2] = {
        {"pier.map", "stone_grass.png"},
        {"./pier.map", "./textures/stone_grass.png"},
        {"Pier\\pier.map", "Pier\\Textures\\STONE_GRASS.png"},
        {"download/pier v1..2/PIER.MAP", "download/pier v1..2/textures/stone_grass.png"},
    };
    console_t *console = *state;
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        put_pier(console, layouts[i][0], layouts[i][1], 0xff0000);
        switch_on(console, i % 2 ? "pier" : home_path(console, "levels/Pier.ZIP"));
        assert_true(lawn_is_red(console));
        assert_string_equal(session_title(&console->game->session), "My first level");
        assert_string_equal(console->game->screens.notice.text, "");
        switch_off(console);
    }
}

static void test_a_new_zip_takes_the_place_of_the_one_in_play(void **state)
{
    console_t *console = *state;
    put_pier(console, "pier.map", "stone_grass.png", 0xff);
    switch_on(console, "pier");
    assert_false(lawn_is_red(console));
    put_pier(console, "pier.map", "textures/stone_grass.png", 0xff0000);
    wait_for_reload(console);
    assert_true(lawn_is_red(console));
}

static void assert_refused(const console_t *console, const char *cause)
{
    places_t places;
    catalogue_t catalogue = {0};
    assert_true(places_find_data(&places, console->home, &(report_t){0}));
    assert_true(file_path(places.data, "%s/none", console->home));
    assert_true(places_find_home(&places, console->home, &(report_t){0}));
    catalogue_scan(&catalogue, &places);
    assert_int_equal(catalogue.count, 1);
    if (!strstr(catalogue.faults.first_error, "bad.zip: ") ||
        !strstr(catalogue.faults.first_error, cause))
        fail_msg("\"%s\" does not have \"%s\"", catalogue.faults.first_error, cause);
    catalogue_free(&catalogue);
}

static void test_a_zip_of_no_use_is_named_with_the_cause(void **state)
{
    static const char *const outside[] = {"../a.png", "a/../../a.png", "..\\a.png", "/a.png"};
    console_t *console = *state;
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        zipFile zip = begin_zip(console, "levels/bad.zip");
        add_file(zip, "a.map", STARTER_MAP, 0);
        add_bytes(zip, outside[i], "x", 1, 0);
        assert_int_equal(zipClose(zip, NULL), 0);
        assert_refused(console, "would be outside the zip");
    }
    assert_int_equal(truncate(home_path(console, "levels/bad.zip"), 1000), 0);
    assert_refused(console, "is damaged");
    assert_int_equal(truncate(home_path(console, "levels/bad.zip"), ZIP_MAX_BYTES + 1), 0);
    assert_refused(console, "larger than the limit of 128 MiB");

    zipFile zip = begin_zip(console, "levels/bad.zip");
    add_bytes(zip, "readme.txt", "x", 1, 0);
    assert_int_equal(zipClose(zip, NULL), 0);
    assert_refused(console, "no .map or .lvl");

    zip = begin_zip(console, "levels/bad.zip");
    for (int i = 0; i <= ZIP_MAX_ENTRIES; i++)
        add_bytes(zip, "a.map", "x", 1, 0);
    assert_int_equal(zipClose(zip, NULL), 0);
    assert_refused(console, "2048 files");

    zip = begin_zip(console, "levels/bad.zip");
    assert_int_equal(
        zipOpenNewFileInZip2(zip, "a.map", NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED, 1, 1), 0);
    assert_int_equal(zipCloseFileInZipRaw(zip, ZIP_MAX_BYTES + 1, 0), 0);
    assert_int_equal(zipClose(zip, NULL), 0);
    assert_refused(console, "unpacks to more than the limit of 128 MiB");
    switch_on(console, "first");
    screens_push(&console->game->screens, &levels_screen);
    hold(console, 0, 1);
    assert_notice(console, "bad.zip: it unpacks");
}

static void test_a_changed_byte_in_a_zipped_file_is_noticed(void **state)
{
    console_t *console = *state;
    buffer_t file = {0};
    report_t report = {.quiet = true};
    zipFile zip = begin_zip(console, "a.zip");
    add_file(zip, "a.map", STARTER_MAP, 0);
    assert_int_equal(zipClose(zip, NULL), 0);
    assert_true(file_read(home_path(console, "a.zip"), MEBIBYTE, &file, &report));
    file.data[file.size / 2] ^= 1;
    put_bytes(console, "a.zip", file.data, file.size);
    buffer_free(&file);
    assert_false(file_read(home_path(console, "a.zip/a.map"), MEBIBYTE, &file, &report));
    assert_non_null(strstr(report.first_error, "a.zip/a.map: it is damaged"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_zip_plays_however_its_names_are_written),
        console_test(test_a_new_zip_takes_the_place_of_the_one_in_play),
        console_test(test_a_zip_of_no_use_is_named_with_the_cause),
        console_test(test_a_changed_byte_in_a_zipped_file_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
