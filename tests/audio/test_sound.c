/* The synthesizer, and the shipped sounds and music. */
#include "show/sound.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum {
    LONGEST_SOUND = 5 * AUDIO_RATE,
};

static sound_t sound;
static places_t places;
static int16_t samples[LONGEST_SOUND];

static int load(void **state)
{
    (void)state;
    report_t report = {0};
    return !places_find_data(&places, "data", &report) || !sound_load(&sound, &places, &report);
}

static void use_bank(const char *text)
{
    assert_true(bank_load_text(&sound.bank, "test", text, &(report_t){0}));
    synth_start(&sound.synth, &sound.bank);
}

static int peak_of(int from, int to)
{
    int peak = 0;
    for (int i = from; i < to; i++)
        peak = int_max(peak, abs(samples[i]));
    return peak;
}

static int largest_step(int count)
{
    int step = 0;
    for (int i = 1; i < count; i++)
        step = int_max(step, abs(samples[i] - samples[i - 1]));
    return step;
}

static int rises_through_zero(int count)
{
    int rises = 0;
    for (int i = 1; i < count; i++)
        rises += samples[i - 1] < 0 && samples[i] >= 0;
    return rises;
}

static void test_each_sound_is_heard_and_starts_and_ends_in_silence(void **state)
{
    (void)state;
    int all[SOUND_COUNT + STATE_COUNT + LAUNCH_COUNT];
    memcpy(all, sound.sounds, sizeof sound.sounds);
    memcpy(all + SOUND_COUNT, sound.entrances, sizeof sound.entrances);
    memcpy(all + SOUND_COUNT + STATE_COUNT, sound.launches, sizeof sound.launches);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (i >= SOUND_COUNT && all[i] == NO_SOUND)
            continue;
        synth_start(&sound.synth, &sound.bank);
        synth_play(&sound.synth, all[i], FIX_ONE, 0);
        synth_mix(&sound.synth, samples, LONGEST_SOUND);
        int peak = peak_of(0, LONGEST_SOUND);
        assert_in_range(peak, 500, SYNTH_PEAK * 3 / 4);
        assert_true(peak_of(0, 2) <= peak / 50);
        assert_true(peak_of(LONGEST_SOUND - AUDIO_BLOCK, LONGEST_SOUND) <= 2);
    }
}

static void test_a_tone_is_in_tune(void **state)
{
    (void)state;
    for (int semitones = -12; semitones <= 19; semitones++) {
        static const int hz[] = {440, 466, 494, 523, 554, 587, 622, 659, 698, 740, 784, 831};
        int due = hz[(semitones + 12) % 12] * (1 << (semitones + 12) / 12) / 2;
        use_bank("[a]\ndecay = 5000\n");
        synth_play(&sound.synth, 0, FIX_ONE, semitones * FIX_ONE / 12);
        synth_mix(&sound.synth, samples, AUDIO_RATE);
        assert_in_range(rises_through_zero(AUDIO_RATE), due - 2, due + 2);
    }
}

/* A full 40 Hz sine moves by 343 a sample at most, so a larger step is a click. */
static void test_nothing_clicks_when_volumes_jump_or_voices_run_out(void **state)
{
    (void)state;
    use_bank("[a]\npitch = 40\nvolume = 8\ndecay = 900\n");
    for (int tick = 0; tick < LONGEST_SOUND / SAMPLES_PER_TICK; tick++) {
        synth_play(&sound.synth, 0, FIX_ONE, 0);
        synth_hold(&sound.synth, 0, 0, tick % 7 < 3 ? FIX_ONE : 0, tick % 2 * -FIX_HALF);
        sound.synth.effects_volume = tick % 31 < 20 ? FIX_ONE : 0;
        synth_mix(&sound.synth, samples + tick * SAMPLES_PER_TICK, SAMPLES_PER_TICK);
    }
    assert_true(peak_of(0, LONGEST_SOUND) > 1500);
    assert_in_range(largest_step(LONGEST_SOUND), 1, 343);
}

static void test_the_loudest_mix_does_not_clip_or_wrap(void **state)
{
    (void)state;
    use_bank("[a]\npitch = 40\nvolume = 100\ndecay = 4000\necho = yes\n");
    for (int i = 0; i < SYNTH_EFFECT_VOICES; i++)
        synth_play(&sound.synth, 0, FIX_ONE, 0);
    synth_mix(&sound.synth, samples, LONGEST_SOUND);
    assert_int_equal(peak_of(0, LONGEST_SOUND), SYNTH_PEAK);
    assert_true(largest_step(LONGEST_SOUND) < 5000);
}

static void play_music(const char *name, report_t *report)
{
    songs_t songs = {0};
    songs_add(&songs, name, "none.map", &places, report);
    sound_play_music(&sound, name, &songs, report);
    songs_free(&songs);
}

static void test_each_piece_plays_on_with_room_to_spare(void **state)
{
    (void)state;
    static const char *const pieces[] = {"title", "trial", "spire"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        report_t report = {0};
        play_music(pieces[i], &report);
        assert_int_equal(report.errors + report.warnings, 0);
        for (int part = 0; part < 16; part++) {
            synth_mix(&sound.synth, samples, LONGEST_SOUND);
            assert_in_range(peak_of(0, LONGEST_SOUND), 3000, SYNTH_PEAK * 9 / 10);
        }
    }
}

static void test_samples_do_not_depend_on_how_they_are_asked_for(void **state)
{
    static int16_t pieces[AUDIO_RATE];
    play_music("trial", &(report_t){0});
    synth_mix(&sound.synth, samples, AUDIO_RATE);
    assert_int_equal(load(state), 0);
    play_music("trial", &(report_t){0});
    for (int done = 0, count = 1; done < AUDIO_RATE; done += count, count += 7)
        synth_mix(&sound.synth, pieces + done, int_min(count, AUDIO_RATE - done));
    assert_memory_equal(pieces, samples, sizeof pieces);
}

static void test_a_fault_in_a_song_or_a_sound_is_named_with_its_line(void **state)
{
    (void)state;
    static const char *const songs[] = {
        "[harp]\nbar = c4 h4\n", "[harp]\nbar = c4 c4 c4 c4 c4\n", "[harp]\nbar = c4+\n",
        "[harp]\nbars = c4\n",   "\n[kazoo]\nbar = c4\n",          "[song]\ntempo = 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(songs); i++) {
        report_t report = {.quiet = true};
        assert_false(song_load_text(&sound.song, &sound.bank, "a.ini", songs[i], &report));
        assert_memory_equal(report.first_error, "a.ini:2: ", strlen("a.ini:2: "));
    }
    report_t report = {.quiet = true};
    assert_false(bank_load_text(&sound.bank, "a.ini", "[a]\ndecay = 0\n", &report));
    assert_memory_equal(report.first_error, "a.ini:2: ", strlen("a.ini:2: "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_each_sound_is_heard_and_starts_and_ends_in_silence, load),
        cmocka_unit_test(test_a_tone_is_in_tune),
        cmocka_unit_test(test_nothing_clicks_when_volumes_jump_or_voices_run_out),
        cmocka_unit_test(test_the_loudest_mix_does_not_clip_or_wrap),
        cmocka_unit_test_setup(test_each_piece_plays_on_with_room_to_spare, load),
        cmocka_unit_test_setup(test_samples_do_not_depend_on_how_they_are_asked_for, load),
        cmocka_unit_test_setup(test_a_fault_in_a_song_or_a_sound_is_named_with_its_line, load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
