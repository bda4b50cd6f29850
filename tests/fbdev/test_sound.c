/* The sound device, on stand-ins for the drivers. */
#include "fbdev/drivers.h"
#include "fbdev/pcm.h"
#include "support/unit.h"

enum {
    FRAMES = 512,
    BYTES_A_MILLISECOND = 48 * 4,
};

static pcm_t pcm;

static bool start(pretend_sound_t driver)
{
    profile_t profile;
    drivers_start(&profile, NULL);
    drivers.sound = driver;
    return pcm_open(&pcm, drivers.sound_file);
}

static void stop(void)
{
    pcm_close(&pcm);
    drivers_stop();
}

TEST(test_a_deep_buffer_is_kept_nearly_empty_and_never_dry)
{
    static const int16_t silence[2 * FRAMES];
    for (pretend_delay_t delay = DELAY_TOLD; delay <= DELAY_ALWAYS_ZERO; delay++) {
        assert_true(start((pretend_sound_t){.delay = delay}));
        for (int batch = 0; batch < 1000; batch++) {
            bool has_just_woken = batch >= 500 && batch < 505;
            drivers.now_us += batch == 500 ? 60000000 : 0;
            (void)drivers_queued_bytes();
            assert_true(pcm_write(&pcm, silence, FRAMES));
            int least_ms = batch < 5 || has_just_woken ? 10 : 40;
            assert_in_range(drivers_queued_bytes() / BYTES_A_MILLISECOND, least_ms, 60);
        }
        stop();
    }
}

TEST(test_a_sound_server_is_given_time_to_let_go_but_not_for_ever)
{
    assert_true(start((pretend_sound_t){.busy_tries = 5}));
    stop();
    assert_false(start((pretend_sound_t){.busy_tries = 1000}));
    assert_in_range(drivers.now_us, 1000000, 3000000);
    drivers_stop();
}

TEST(test_a_card_that_takes_only_iec958_gets_sound_subframes)
{
    enum {
        COUNT = 2 * 700,
    };
    int16_t samples[COUNT];
    for (int i = 0; i < COUNT; i++)
        samples[i] = (int16_t)(i * 45 - 32000);
    assert_true(start((pretend_sound_t){.is_hdmi = true}));
    assert_int_equal(pcm.rate, 48000);
    assert_true(pcm_write(&pcm, samples, 100));
    assert_true(pcm_write(&pcm, samples + 200, COUNT / 2 - 100));

    buffer_t heard = {0};
    uint32_t words[COUNT];
    assert_true(file_read(drivers.sound_file, sizeof words, &heard, &(report_t){0}));
    assert_int_equal(heard.size, sizeof words);
    memcpy(words, heard.data, sizeof words);
    uint32_t status = 0;
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal((int16_t)(words[i] >> 12), samples[i]);
        assert_int_equal(words[i] & 0x30000fff, i % 2 ? 4 : i % (2 * 192) ? 2 : 8);
        assert_int_equal(__builtin_parity(words[i] >> 4), 0);
        if (i % 2 == 0 && i / 2 >= 192 && i / 2 < 192 + 32)
            status |= (words[i] >> 30 & 1) << (i / 2 - 192);
    }
    assert_int_equal(status, 0x02008204);
    buffer_free(&heard);
    stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_deep_buffer_is_kept_nearly_empty_and_never_dry),
        cmocka_unit_test(test_a_sound_server_is_given_time_to_let_go_but_not_for_ever),
        cmocka_unit_test(test_a_card_that_takes_only_iec958_gets_sound_subframes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
