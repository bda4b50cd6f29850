/* The automatic resolution, on made-up devices. */
#include "base/stored.h"
#include "game/governor.h"
#include "support/unit.h"

#include <unistd.h>

#define FOLDER BUILD_FOLDER "/tests/game"

/* Plays a minute in which a frame costs this much at each resolution. Gives the changes made. */
static int play(governor_t *governor, uint32_t low_us, uint32_t medium_us, uint32_t full_us,
                int late_every)
{
    const uint32_t costs[] = {low_us, medium_us, full_us};
    int changes = 0;
    for (int frame = 1; frame <= 3600; frame++)
        changes += governor_note_frame(governor, costs[governor->resolution],
                                       late_every && frame % late_every == 0);
    return changes;
}

TEST(test_each_device_gets_the_largest_size_that_it_holds)
{
    governor_t slow = {0}, middling = {0}, fast = {0};
    assert_int_equal(play(&slow, 9000, 25000, 90000, 0), 0);
    assert_int_equal(play(&middling, 2500, 7000, 25000, 0), 1);
    assert_int_equal(play(&fast, 300, 900, 3000, 0), 2);
    assert_int_equal(fast.resolution, HANDHOLD_RESOLUTION_FULL);
}

TEST(test_a_wrong_step_up_is_taken_back_once)
{
    governor_t governor = {0};
    assert_int_equal(play(&governor, 2000, 20000, 90000, 0), 2);
    assert_int_equal(governor.resolution, HANDHOLD_RESOLUTION_LOW);
}

TEST(test_late_frames_count_unless_the_screen_is_to_blame)
{
    governor_t governor = {.resolution = HANDHOLD_RESOLUTION_MEDIUM};
    assert_int_equal(play(&governor, 3000, 9000, 0, 5), 0);
    assert_int_equal(play(&governor, 300, 900, 3000, 1), 0);
    assert_false(governor_note_frame(&governor, 5000000, true));
    assert_int_equal(play(&governor, 3000, 9000, 0, 0), 0);
    assert_int_equal(play(&governor, 3000, 9000, 0, 2), 1);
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
        cmocka_unit_test(test_the_choice_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
