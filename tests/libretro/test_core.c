/* The libretro core, from outside. */
#include "base/folder.h"
#include "base/zip_writer.h"
#include "game/handhold.h"
#include "libretro/front_end.h"
#include "support/folders.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define PAD(button) (1U << RETRO_DEVICE_ID_JOYPAD_##button)
#define YARD BUILD_FOLDER "/data/levels/yard.lvl"
#define core_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

typedef struct {
    uint8_t bytes[HANDHOLD_SNAPSHOT_BYTES];
} state_t;

static char folder[FILE_MAX_PATH];

static int set_up(void **state)
{
    char link[FILE_MAX_PATH];
    (void)state;
    assert_true(file_path(folder, BUILD_FOLDER "/test-core-XXXXXX") && mkdtemp(folder));
    assert_true(file_path(link, "%s/handhold", folder) && symlink("../data", link) == 0);
    assert_true(front_end_open(BUILD_FOLDER "/pic/handhold_libretro.so", folder, folder));
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    front_end_close();
    return remove_folder(folder) ? 0 : -1;
}

static void hold(uint32_t buttons, int ticks)
{
    front.buttons = buttons;
    for (int i = 0; i < ticks; i++)
        front.run();
}

static void tap(uint32_t buttons)
{
    hold(buttons, 1);
    hold(0, 1);
}

static state_t save(void)
{
    state_t state;
    assert_int_equal(front.serialize_size(), sizeof state);
    assert_true(front.serialize(&state, sizeof state));
    return state;
}

static bool is_at(const state_t *state)
{
    state_t now = save();
    return memcmp(&now, state, sizeof now) == 0;
}

static void wait_a_tick(void)
{
    assert_false(front.has_shut_down);
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    hold(0, 1);
}

/* All states from outside play are the same, so the first that differs is the level's start. */
static void start_level(const char *path)
{
    assert_true(front_end_load(path));
    state_t loading = save();
    while (is_at(&loading))
        wait_a_tick();
}

static void choose_option(const char *option, const char *value)
{
    front.option = option;
    front.value = value;
    front.options_changed = true;
}

static int pictures_in_a_second(void)
{
    hold(0, 1);
    front.pictures = 0;
    hold(0, HANDHOLD_TICKS_PER_SECOND);
    return front.pictures;
}

TEST(test_with_no_content_it_goes_from_the_title_into_play_and_quits)
{
    assert_true(front.needs_no_content && front_end_load(NULL));
    state_t title = save();
    while (front.loudest == 0)
        wait_a_tick();
    assert_true(is_at(&title));
    tap(PAD(B));
    assert_false(is_at(&title));

    front.samples = 0;
    assert_int_equal(pictures_in_a_second(), 60);
    assert_int_equal(front.samples, 61 * 400);
    assert_true(front.width == 320 && front.height == 240);
    tap(PAD(START));
    assert_int_equal(pictures_in_a_second(), 0);
    tap(PAD(UP));
    tap(PAD(B));
    assert_true(front.has_shut_down);
}

static void count_ghost(void *count, const char *name)
{
    *(int *)count += strstr(name, "starter.map") && path_ends_with(name, ".run");
}

TEST(test_a_map_is_finished_with_rumble_and_the_time_is_saved)
{
    char path[FILE_MAX_PATH];
    start_level("tools/editor/Handhold/starter.map");
    assert_true(file_path(path, "%s/handhold-saves/ghosts", folder));
    choose_option("handhold_pictures", "1");
    front.sticks[RETRO_DEVICE_INDEX_ANALOG_LEFT][RETRO_DEVICE_ID_ANALOG_Y] = -INT16_MAX;
    /* It has one gap, and each fall leads back to a try with other timing. */
    for (int i = 0; i < 400 && front.hardest_rumble < UINT16_MAX; i++) {
        hold(0, 20 + i * 7 % 50);
        hold(PAD(B), 30);
    }
    assert_int_equal(front.hardest_rumble, UINT16_MAX);
    front.unload_game();
    assert_int_equal(front.rumble, 0);
    int ghosts = 0;
    folder_list(path, count_ghost, &ghosts);
    assert_int_equal(ghosts, 1);
}

TEST(test_each_button_and_stick_reaches_the_runner)
{
    static const uint32_t buttons[] = {0,          PAD(UP), PAD(DOWN), PAD(LEFT), PAD(RIGHT),
                                       PAD(A),     PAD(B),  PAD(X),    PAD(Y),    PAD(L),
                                       PAD(START), PAD(R),  PAD(L2),   PAD(R2),   PAD(SELECT)};
    static state_t ends[COUNT_OF(buttons) + 4];
    start_level(YARD);
    state_t start = save();
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        bool is_stick = i >= COUNT_OF(buttons);
        memset(front.sticks, 0, sizeof front.sticks);
        front.sticks[i % 4 / 2][i % 2] = is_stick ? 14000 : 0;
        assert_true(front.unserialize(&start, sizeof start));
        hold(is_stick ? 0 : buttons[i], 5);
        ends[i] = save();
        for (size_t other = 0; other < i; other++)
            assert_false(is_at(&ends[other]));
    }
}

TEST(test_a_state_loads_straight_after_a_start_and_a_damaged_one_is_refused)
{
    start_level(YARD);
    hold(PAD(UP), 50);
    state_t saved = save();
    hold(PAD(UP) | PAD(B), 20);
    state_t later = save();

    front.reset();
    assert_true(front.unserialize(&saved, sizeof saved));
    hold(PAD(UP) | PAD(B), 20);
    assert_true(is_at(&later));

    saved.bytes[1000] ^= 1;
    assert_false(front.unserialize(&saved, sizeof saved));
    assert_contains(front.message, "damaged");
    assert_false(front.serialize(&saved, sizeof saved - 1));
    assert_true(is_at(&later));
}

TEST(test_a_packed_level_is_asked_for_whole_and_plays)
{
    struct retro_system_info info;
    front.get_system_info(&info);
    assert_contains(info.valid_extensions, "zip");
    assert_true(info.block_extract);

    char path[FILE_MAX_PATH];
    report_t report = {0};
    assert_true(file_path(path, "%s/starter.zip", folder));
    zip_writer_t writer = zip_writer_open(path, &report);
    zip_writer_add(&writer, "tools/editor/Handhold/starter.map", "starter/starter.map");
    assert_true(zip_writer_close(&writer));
    start_level(path);
    assert_false(front.has_shut_down);
}

TEST(test_every_offered_size_is_drawn)
{
    char sizes[256], wanted[32];
    start_level("tools/editor/Handhold/starter.map");
    assert_string_equal(front.options[0].key, "handhold_size");
    (void)snprintf(sizes, sizeof sizes, "%s", strchr(front.options[0].value, ';'));
    for (char *size = strtok(sizes, "; |"); size; size = strtok(NULL, "|")) {
        choose_option("handhold_size", size);
        hold(0, 1);
        (void)snprintf(wanted, sizeof wanted, "%ux%u", front.width, front.height);
        assert_string_equal(wanted, size);
        assert_int_equal(front.geometry.base_width, front.width);
        assert_true(front.width <= front.geometry.max_width);
    }
    choose_option("handhold_size", "9999x9999");
    hold(0, 1);
    assert_int_equal(front.width, 320);
}

TEST(test_pictures_are_dropped_by_choice_or_when_the_sound_runs_out)
{
    start_level(YARD);
    front.tell_sound_buffer(true, 5, true);
    assert_int_equal(pictures_in_a_second(), 15);
    choose_option("handhold_pictures", "60");
    assert_int_equal(pictures_in_a_second(), 60);
    choose_option("handhold_pictures", "30");
    assert_int_equal(pictures_in_a_second(), 30);
}

TEST(test_missing_data_and_a_bad_level_are_told_on_the_screen)
{
    front.system_folder = "tests";
    assert_false(front_end_load(NULL));
    assert_contains(front.message, "system/handhold");

    front.system_folder = folder;
    assert_false(front_end_load("nowhere.run"));
    assert_contains(front.message, "nowhere.run: ");
    assert_true(front_end_load("nowhere.map"));
    while (!front.has_shut_down)
        wait_a_tick();
    assert_contains(front.message, "could not play");
}

TEST(test_under_minarch_an_empty_file_opens_the_title_and_quit_goes_back_to_it)
{
    char marker[FILE_MAX_PATH];
    front.is_minarch = true;
    assert_true(file_path(marker, "%s/Handhold.handhold", folder));
    assert_true(file_write(marker, "", 0, &(report_t){0}));
    assert_true(front_end_load(marker));
    state_t title = save();
    for (int visit = 0; visit < 2; visit++) {
        for (front.loudest = 0; front.loudest == 0;)
            wait_a_tick();
        assert_true(is_at(&title));
        tap(PAD(B));
        assert_false(is_at(&title));
        tap(PAD(START));
        tap(PAD(UP));
        tap(PAD(B));
    }
    assert_string_equal(front.message, "");
}

TEST(test_a_slow_front_end_that_tells_nothing_of_its_sound_gets_fewer_pictures)
{
    front.is_minarch = true;
    start_level(YARD);
    front.pictures = 0;
    for (int i = 0; i < 12; i++) {
        nanosleep(&(struct timespec){.tv_nsec = 40000000}, NULL);
        hold(0, 1);
    }
    assert_in_range(front.pictures, 3, 11);
}

TEST(test_l3_restarts_where_select_is_the_front_ends_hotkey)
{
    start_level(YARD);
    state_t start = save();
    hold(PAD(SELECT), 30);
    state_t restarted = save();
    hold(0, 1);
    assert_true(front.unserialize(&start, sizeof start));
    hold(PAD(L3), 30);
    assert_true(is_at(&restarted));
}

TEST(test_a_run_with_no_game_still_makes_its_one_video_call)
{
    char link[FILE_MAX_PATH];
    start_level(YARD);
    assert_true(file_path(link, "%s/handhold", folder) && unlink(link) == 0);
    front.reset();
    front.video_calls = 0;
    hold(0, 3);
    assert_true(front.has_shut_down);
    assert_int_equal(front.video_calls, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        core_test(test_with_no_content_it_goes_from_the_title_into_play_and_quits),
        core_test(test_a_map_is_finished_with_rumble_and_the_time_is_saved),
        core_test(test_each_button_and_stick_reaches_the_runner),
        core_test(test_a_state_loads_straight_after_a_start_and_a_damaged_one_is_refused),
        core_test(test_a_packed_level_is_asked_for_whole_and_plays),
        core_test(test_every_offered_size_is_drawn),
        core_test(test_pictures_are_dropped_by_choice_or_when_the_sound_runs_out),
        core_test(test_missing_data_and_a_bad_level_are_told_on_the_screen),
        core_test(test_under_minarch_an_empty_file_opens_the_title_and_quit_goes_back_to_it),
        core_test(test_a_slow_front_end_that_tells_nothing_of_its_sound_gets_fewer_pictures),
        core_test(test_l3_restarts_where_select_is_the_front_ends_hotkey),
        core_test(test_a_run_with_no_game_still_makes_its_one_video_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
