/* The synthesizer, and the shipped sounds and music. */
#include "show/sound.h"

#include <math.h>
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

/* The share of the samples' energy that passes a fourth-order high-pass filter at 300 Hz. */
typedef struct {
    double memory[2][2], all, passed;
} speaker_t;

static void hear(speaker_t *speaker, int count)
{
    static const double qualities[2] = {0.5412, 1.3066};
    const double k = tan(acos(-1) * 300 / AUDIO_RATE);
    for (int i = 0; i < count; i++) {
        double value = samples[i];
        speaker->all += value * value;
        for (int stage = 0; stage < 2; stage++) {
            double *z = speaker->memory[stage], gain = 1 / (1 + k / qualities[stage] + k * k);
            double out = value * gain + z[0];
            z[0] = -2 * gain * value + z[1] - 2 * (k * k - 1) * gain * out;
            z[1] = gain * value - (1 - k / qualities[stage] + k * k) * gain * out;
            value = out;
        }
        speaker->passed += value * value;
    }
}

static void test_every_cue_carries_on_a_small_speaker(void **state)
{
    (void)state;
    const int first_instrument = bank_find(&sound.bank, "harp");
    for (int i = 0; i < first_instrument; i += bank_layer_count(&sound.bank, i)) {
        speaker_t speaker = {0};
        synth_start(&sound.synth, &sound.bank);
        synth_play(&sound.synth, i, FIX_ONE, 0);
        synth_mix(&sound.synth, samples, AUDIO_RATE);
        hear(&speaker, AUDIO_RATE);
        if (speaker.passed < 0.7 * speaker.all)
            fail_msg("only %.0f%% of [%s] is above 300 Hz", 100 * speaker.passed / speaker.all,
                     sound.bank.layers[i].name);
    }
    assert_true(first_instrument > SOUND_COUNT);
}

static void check_piece(void *count, const char *file)
{
    char name[FILE_MAX_PATH];
    report_t report = {0};
    speaker_t speaker = {0};
    assert_true(file_path(name, "%.*s", (int)strcspn(file, "."), file));
    synth_start(&sound.synth, &sound.bank);
    play_music(name, &report);
    assert_int_equal(report.errors + report.warnings, 0);

    /* The first track has the tune. */
    const song_t *song = &sound.song;
    const int beats = song->tracks[0].steps / SONG_STEPS_PER_BAR * SONG_BEATS_PER_BAR;
    assert_true(beats * 60 >= 90 * song->tempo);
    assert_int_equal(song->tracks[0].steps, song->chord_count * SONG_STEPS_PER_BAR);
    assert_int_equal(song->notes[0].step, 0);
    assert_true(song->tracks[song->track_count - 1].joins_with_flow || strcmp(name, "title") == 0);
    for (int part = 0; part * LONGEST_SOUND / AUDIO_RATE < beats * 60 / song->tempo; part++) {
        sound.synth.flow = part % 2 * FIX_ONE;
        synth_mix(&sound.synth, samples, LONGEST_SOUND);
        assert_in_range(peak_of(0, LONGEST_SOUND), 3000, SYNTH_PEAK * 9 / 10);
        hear(&speaker, LONGEST_SOUND);
    }
    print_message("%-12s %3d s, %.0f%% above 300 Hz\n", name, beats * 60 / song->tempo,
                  100 * speaker.passed / speaker.all);
    assert_true(speaker.passed > 0.85 * speaker.all);
    ++*(int *)count;
}

static void test_each_piece_is_long_carries_and_has_room_to_spare(void **state)
{
    (void)state;
    int count = 0;
    folder_list("data/music", check_piece, &count);
    assert_true(count > 0);
}

static void sing(const char *text, fix16_t flow, int16_t *into)
{
    synth_start(&sound.synth, &sound.bank);
    assert_true(song_load_text(&sound.song, &sound.bank, "a.ini", text, &(report_t){0}));
    synth_sing(&sound.synth, &sound.song);
    sound.synth.flow = flow;
    synth_mix(&sound.synth, into, LONGEST_SOUND);
}

#define FAST "[song]\ntempo = 300\n"

static void test_short_hand_sounds_as_the_notes_written_out_do(void **state)
{
    (void)state;
    static int16_t written_out[LONGEST_SOUND];
    static const char *const pairs[][2] = {
        {FAST "[harp]\nbar = c4 d4|e4 | f4\n", FAST "[harp]\nbar = c4 d4\nbar = e4\nbar = f4\n"},
        {FAST "[harp]\nbar = c4\nrest = 2\nbar = d4 | e4\nloop = 3\n",
         FAST "[harp]\nbar = c4 | . | . | d4 | e4 | d4\n"},
        {FAST "[harp]\nbar = c4 | d4 | e4\nagain = 2 - 3\nagain = 1\n",
         FAST "[harp]\nbar = c4 | d4 | e4 | d4 | e4 | c4\n"},
        {FAST "chords = C fs:m | bb:7\n[harp]\nlowest = e4\nbar = 1 2+3 4 r v O\n",
         FAST "[harp]\nbar = e4 g4+c5 e5 c5 g5 c6 | fs4 a4+cs5 fs5 fs4 cs5 fs5 | f4 ab4+bb4 d5 bb4 "
              "f5 bb5\n"},
        {FAST "[harp]\nbar = c4\n[bell]\nflow = yes\nbar = e4\n", FAST "[harp]\nbar = c4\n"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        sing(pairs[i][0], 0, samples);
        sing(pairs[i][1], 0, written_out);
        assert_memory_equal(samples, written_out, sizeof samples);
    }
    sing(FAST "[bell]\nflow = yes\nvolume = 50\nbar = e4\n", FIX_ONE, samples);
    sing(FAST "[bell]\nflow = yes\nbar = e4\n", FIX_HALF, written_out);
    assert_memory_equal(samples, written_out, sizeof samples);
    assert_true(peak_of(0, LONGEST_SOUND) > 1000);
}

static void test_a_tie_holds_a_note_across_the_bar(void **state)
{
    (void)state;
    use_bank("[a]\ndecay = 100\n");
    sing("[song]\ntempo = 240\n[a]\nbar = a4 - | - . | . | . | .\n", 0, samples);
    assert_in_range(peak_of(AUDIO_RATE * 95 / 100, AUDIO_RATE), peak_of(0, AUDIO_RATE) - 20,
                    SYNTH_PEAK);
    assert_int_equal(peak_of(AUDIO_RATE * 12 / 10, LONGEST_SOUND), 0);
}

static void test_the_last_layer_follows_a_chain_of_moves(void **state)
{
    (void)state;
    static loaded_level_t loaded;
    static entity_t start;
    sim_t sim = {.player = {.energy = ENERGY_FULL, .time_scale = FIX_ONE, .flow.links = 3}};
    loaded.level.entities.items = &start;
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        sound_follow(&sound, &sim, &loaded);
    assert_int_equal(sound.synth.flow, FIX_ONE);
    sim.player.flow.links = 0;
    for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) {
        sound_follow(&sound, &sim, &loaded);
        assert_true(i > TICKS_PER_SECOND || sound.synth.flow > FIX_HALF);
    }
    assert_int_equal(sound.synth.flow, 0);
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
        "[harp]\nbar = c4 |\n",  "[harp]\nbar = - c4\n",           "[harp]\nbar = 1 2\n",
        "[harp]\nloop = 4\n",    "[harp]\nagain = 1-2\n",          "[harp]\nlowest = r\n",
        "[harp]\nrest = 0\n",    "[song]\nchords = c h\n",         "[song]\nchords = c:mm\n",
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
        cmocka_unit_test_setup(test_every_cue_carries_on_a_small_speaker, load),
        cmocka_unit_test_setup(test_each_piece_is_long_carries_and_has_room_to_spare, load),
        cmocka_unit_test_setup(test_short_hand_sounds_as_the_notes_written_out_do, load),
        cmocka_unit_test_setup(test_a_tie_holds_a_note_across_the_bar, load),
        cmocka_unit_test_setup(test_the_last_layer_follows_a_chain_of_moves, load),
        cmocka_unit_test_setup(test_samples_do_not_depend_on_how_they_are_asked_for, load),
        cmocka_unit_test_setup(test_a_fault_in_a_song_or_a_sound_is_named_with_its_line, load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
