/* The main loop, on a pretend platform with a clock of its own. */
#include "common/arguments.h"
#include "common/loop.h"
#include "content/input_files.h"
#include "sim/run.h"
#include "support/unit.h"

#define RECORD BUILD_FOLDER "/tests/ports/loop.run"

enum {
    SECOND_US = 1000000,
    PLAY_US = 10 * SECOND_US,
    HALF_WAY_TICKS = 5 * TICKS_PER_SECOND,
};

typedef struct {
    int64_t millihertz; /* showing a picture waits for this refresh */
    uint64_t sleep_us;  /* half way */
    bool unplug;        /* half way */
    uint64_t now, start;
    int pictures, uneven_pictures, ticks, ticks_shown;
    int64_t samples;
} pretend_t;

static pretend_t pretend;

static uint64_t microseconds(void)
{
    return pretend.now;
}

static void sleep_for(uint32_t time)
{
    pretend.now += time;
}

static news_t poll_news(void *context)
{
    (void)context;
    bool is_due = pretend.start && pretend.ticks >= HALF_WAY_TICKS;
    return (news_t){.closed = pretend.start && pretend.now - pretend.start >= PLAY_US,
                    .interrupted = is_due && pretend.unplug};
}

static handhold_input_t read_input(void *context)
{
    (void)context;
    if (++pretend.ticks == HALF_WAY_TICKS && pretend.start) {
        pretend.now += pretend.sleep_us;
        pretend.start += pretend.sleep_us;
    }
    return (handhold_input_t){0};
}

/* The count starts when the level has loaded, which takes real time. */
static void follow(void *context, const handhold_status_t *status)
{
    (void)context;
    if (status->playing && !pretend.start)
        pretend = (pretend_t){pretend.millihertz, pretend.sleep_us,     pretend.unplug,
                              pretend.now,        .start = pretend.now, .ticks_shown = -1};
}

static extent_t screen_size(void *context)
{
    (void)context;
    return (extent_t){64, 48};
}

static void show(void *context, const canvas_t *picture)
{
    (void)context, (void)picture;
    int64_t refresh = (int64_t)pretend.now * pretend.millihertz / 1000000000 + 1;
    pretend.now = (uint64_t)(refresh * 1000000000 / pretend.millihertz + 1);
    pretend.pictures++;
    pretend.uneven_pictures += pretend.ticks - pretend.ticks_shown != 1;
    pretend.ticks_shown = pretend.ticks;
}

static int queued(void *context)
{
    (void)context;
    int64_t played =
        (int64_t)(pretend.now - pretend.start) * HANDHOLD_SAMPLES_PER_SECOND / SECOND_US;
    pretend.samples = pretend.samples > played ? pretend.samples : played;
    return (int)(pretend.samples - played);
}

static void queue(void *context, const int16_t *samples, int count)
{
    (void)context, (void)samples;
    pretend.samples += count;
}

/* Gives the ticks that the runner lived through in ten seconds. */
static int play(pretend_t scene)
{
    static const platform_t platform = {
        .microseconds = microseconds,
        .sleep = sleep_for,
        .poll = poll_news,
        .read_input = read_input,
        .follow = follow,
        .screen_size = screen_size,
        .show = show,
        .queued = queued,
        .queue = queue,
    };
    pretend = scene;
    pretend.now = SECOND_US;
    handhold_options_t options = {.level = "gym",
                                  .data = BUILD_FOLDER "/data",
                                  .home = BUILD_FOLDER "/tests/ports/loop-home",
                                  .record = RECORD};
    assert_true(loop_play(&platform, &options, NO_TICK_LIMIT));
    run_t run = {0};
    assert_true(run_load(&run, RECORD, &(report_t){0}));
    int ticks = run.ticks;
    run_free(&run);
    return ticks;
}

TEST(test_the_game_keeps_its_speed_at_any_refresh_rate)
{
    static const int rates[] = {50000, 59940, 60000, 75000, 144000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        assert_in_range(play((pretend_t){.millihertz = rates[i]}), 597, 603);
        int pictures = int_min(rates[i] / 100, 600);
        assert_in_range(pretend.pictures, pictures - 3, pictures + 3);
        if (rates[i] >= 59940)
            assert_in_range(pretend.uneven_pictures, 0, 1);
        assert_in_range(queued(NULL), 1, PLATFORM_MOST_QUEUED / 2);
    }
}

TEST(test_a_sleep_of_an_hour_pauses_and_is_not_caught_up_with)
{
    int ticks = play((pretend_t){.millihertz = 60000, .sleep_us = 3600ULL * SECOND_US});
    assert_in_range(ticks, HALF_WAY_TICKS, HALF_WAY_TICKS + 2);
    assert_in_range(pretend.ticks, 597, 603);
}

TEST(test_an_interruption_pauses_and_a_paused_game_draws_nothing)
{
    int ticks = play((pretend_t){.millihertz = 60000, .unplug = true});
    assert_in_range(ticks, HALF_WAY_TICKS, HALF_WAY_TICKS + 2);
    assert_in_range(pretend.pictures, HALF_WAY_TICKS, HALF_WAY_TICKS + 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_game_keeps_its_speed_at_any_refresh_rate),
        cmocka_unit_test(test_a_sleep_of_an_hour_pauses_and_is_not_caught_up_with),
        cmocka_unit_test(test_an_interruption_pauses_and_a_paused_game_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
