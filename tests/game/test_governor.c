/* The automatic resolution, on made-up devices. */
#include "base/stored.h"
#include "game/governor.h"
#include "support/unit.h"

#include <unistd.h>

#define FOLDER BUILD_FOLDER "/tests/game"

typedef struct {
    uint32_t drawing_us[3]; /* at each resolution */
    uint32_t showing_us;
    int late_every;
} device_t;

/* Plays a minute. Gives the changes of resolution made. */
static int play(governor_t *governor, device_t device)
{
    static const int pixels[] = {320 * 240, 640 * 480, 1280 * 960, 1280 * 960};
    int changes = 0;
    for (int frame = 1; frame <= 3600; frame++) {
        const frame_cost_t cost = {device.drawing_us[governor->resolution],
                                   device.showing_us,
                                   300,
                                   device.late_every && frame % device.late_every == 0,
                                   pixels[governor->resolution],
                                   pixels[governor->resolution + 1]};
        changes += governor_note_frame(governor, &cost);
    }
    return changes;
}

TEST(test_each_device_gets_the_largest_size_that_it_holds)
{
    governor_t pi_zero = {0}, miyoo_mini = {0}, desktop = {0};
    assert_int_equal(play(&pi_zero, (device_t){{4600, 12000, 40000}, .showing_us = 100}), 0);
    assert_int_equal(play(&miyoo_mini, (device_t){{2300, 4600, 15000}, .showing_us = 1200}), 1);
    assert_int_equal(play(&desktop, (device_t){{300, 900, 3000}, .showing_us = 200}), 2);
    assert_int_equal(desktop.resolution, HANDHOLD_RESOLUTION_FULL);
    assert_false(pi_zero.is_short_sighted || miyoo_mini.is_short_sighted);
}

TEST(test_showing_counts)
{
    governor_t low = {0}, high = {.resolution = HANDHOLD_RESOLUTION_MEDIUM};
    assert_int_equal(play(&low, (device_t){{1000, 2600, 9000}, .showing_us = 5000}), 0);
    assert_int_equal(play(&high, (device_t){{1000, 2600, 9000}, .showing_us = 13000}), 1);
}

TEST(test_a_wrong_step_up_is_taken_back_once)
{
    governor_t governor = {0};
    assert_int_equal(play(&governor, (device_t){.drawing_us = {2000, 20000, 90000}}), 2);
    assert_int_equal(governor.resolution, HANDHOLD_RESOLUTION_LOW);
}

TEST(test_late_frames_count_unless_the_screen_is_to_blame)
{
    governor_t governor = {.resolution = HANDHOLD_RESOLUTION_MEDIUM};
    assert_int_equal(play(&governor, (device_t){{3000, 9000}, .late_every = 5}), 0);
    assert_int_equal(play(&governor, (device_t){{300, 900, 3000}, .late_every = 1}), 0);
    assert_false(governor_note_frame(&governor, &(frame_cost_t){5000000, .pixels = 1}));
    assert_int_equal(play(&governor, (device_t){.drawing_us = {3000, 9000}}), 0);
    assert_int_equal(play(&governor, (device_t){{3000, 9000}, .late_every = 2}), 1);
}

TEST(test_the_view_is_shortened_as_a_last_resort_until_there_is_time)
{
    governor_t governor = {.resolution = HANDHOLD_RESOLUTION_MEDIUM};
    assert_int_equal(play(&governor, (device_t){.drawing_us = {17000, 40000}}), 1);
    assert_true(governor.is_short_sighted);
    (void)play(&governor, (device_t){.drawing_us = {13000}});
    assert_true(governor.is_short_sighted);
    (void)play(&governor, (device_t){.drawing_us = {5000}});
    assert_false(governor.is_short_sighted);
}

TEST(test_the_choice_is_kept)
{
    home_t home = {.places.cache = FOLDER, .saver = saver_create()};
    governor_t loaded = {0}, damaged = {0};
    governor_save(&(governor_t){.resolution = HANDHOLD_RESOLUTION_MEDIUM}, &home);
    assert_true(home_close(&home));
    governor_load(&loaded, &home);
    assert_int_equal(loaded.resolution, HANDHOLD_RESOLUTION_MEDIUM);
    assert_int_equal(truncate(FOLDER "/resolution.sav", STORED_HEADER_BYTES + 1), 0);
    governor_load(&damaged, &home);
    assert_int_equal(damaged.resolution, HANDHOLD_RESOLUTION_LOW);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_device_gets_the_largest_size_that_it_holds),
        cmocka_unit_test(test_a_wrong_step_up_is_taken_back_once),
        cmocka_unit_test(test_late_frames_count_unless_the_screen_is_to_blame),
        cmocka_unit_test(test_showing_counts),
        cmocka_unit_test(test_the_view_is_shortened_as_a_last_resort_until_there_is_time),
        cmocka_unit_test(test_the_choice_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
