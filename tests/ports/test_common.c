/* Pacing and scaling. */
#include "base/common.h"
#include "common/pacer.h"
#include "common/scaling.h"
#include "math/random.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum {
    SECONDS = 120,
    JITTER_US = 700,
};

typedef struct {
    int ticks, uneven_frames;
} tally_t;

/* A display whose every refresh wakes the port, a little early or late. */
static tally_t pace(int64_t millihertz)
{
    uint32_t seed = 1;
    tally_t tally = {0};
    pacer_t pacer = pacer_start(0);
    (void)pacer_advance(&pacer, 0);
    for (int64_t frame = 1; frame <= SECONDS * millihertz / 1000; frame++) {
        int64_t now =
            frame * 1000000000 / millihertz + random_between(&seed, -JITTER_US, JITTER_US);
        int ticks = pacer_advance(&pacer, (uint64_t)now);
        tally.ticks += ticks;
        tally.uneven_frames += ticks != 1;
    }
    return tally;
}

static void test_a_display_near_60_hz_gets_one_tick_a_refresh(void **state)
{
    (void)state;
    static const int rates[] = {59800, 59940, 60000, 60150};
    for (size_t i = 0; i < COUNT_OF(rates); i++)
        assert_int_equal(pace(rates[i]).uneven_frames, 0);
}

static void test_any_display_gets_the_right_speed(void **state)
{
    (void)state;
    static const int rates[] = {20000, 30000, 50000, 57000, 65000, 75000, 120000, 144000};
    int due = SECONDS * TICKS_PER_SECOND;
    for (size_t i = 0; i < COUNT_OF(rates); i++)
        assert_in_range(pace(rates[i]).ticks, due - due / 200, due + due / 200);
}

static void test_a_sleep_is_not_caught_up_with(void **state)
{
    (void)state;
    pacer_t pacer = pacer_start(0);
    assert_int_equal(pacer_advance(&pacer, 3600000000U), 1);
    assert_in_range(pacer_wait(&pacer), 16000, 16667);
}

static void test_a_picture_is_a_whole_fraction_of_any_screen(void **state)
{
    (void)state;
    static const int cases[][5] = {
        {640, 480, HANDHOLD_RESOLUTION_LOW, 320, 240},
        {480, 320, HANDHOLD_RESOLUTION_LOW, 480, 320},
        {720, 720, HANDHOLD_RESOLUTION_LOW, 240, 240},
        {1920, 1080, HANDHOLD_RESOLUTION_MEDIUM, 960, 540},
        {3840, 2160, HANDHOLD_RESOLUTION_FULL, 1920, 1080},
        {5, 5, HANDHOLD_RESOLUTION_LOW, HANDHOLD_MIN_SIDE, HANDHOLD_MIN_SIDE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        extent_t picture = scaling_picture_for((extent_t){cases[i][0], cases[i][1]},
                                               (handhold_resolution_t)cases[i][2]);
        assert_int_equal(picture.width, cases[i][3]);
        assert_int_equal(picture.height, cases[i][4]);
    }
    screen_area_t place = scaling_place((extent_t){320, 240}, (extent_t){1920, 1080});
    assert_memory_equal(&place, (&(screen_area_t){320, 60, 1280, 960}), sizeof place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_display_near_60_hz_gets_one_tick_a_refresh),
        cmocka_unit_test(test_any_display_gets_the_right_speed),
        cmocka_unit_test(test_a_sleep_is_not_caught_up_with),
        cmocka_unit_test(test_a_picture_is_a_whole_fraction_of_any_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
