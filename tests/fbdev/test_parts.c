/* The parts of the frame-buffer port that need no device. Pipes stand in for input devices. */
#include "base/folder.h"
#include "fbdev/blit.h"
#include "fbdev/evdev.h"
#include "fbdev/resample.h"
#include "input/sources.h"
#include "math/random.h"
#include "support/unit.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define PAD(button) HANDHOLD_BIT(HANDHOLD_##button)
#define INPUT_FOLDER BUILD_FOLDER "/tests/fbdev/input"

enum {
    UNTOUCHED = 0xa5,
};

static const layout_t FORMATS[] = {
    {.bytes = 2, .red = {11, 5}, .green = {5, 6}, .blue = {0, 5}},
    {.bytes = 2, .red = {0, 5}, .green = {5, 6}, .blue = {11, 5}},
    {.bytes = 2, .red = {10, 5}, .green = {5, 5}, .blue = {0, 5}, .alpha = {15, 1}},
    {.bytes = 4, .red = {16, 8}, .green = {8, 8}, .blue = {0, 8}},
    {.bytes = 4, .red = {0, 8}, .green = {8, 8}, .blue = {16, 8}, .alpha = {24, 8}},
    {.bytes = 4, .red = {24, 8}, .green = {16, 8}, .blue = {8, 8}},
};

static uint32_t expected_pixel(const layout_t *layout, pixel_t pixel)
{
    const channel_t channels[] = {layout->blue, layout->green, layout->red, layout->alpha};
    uint32_t argb = pixel_to_rgb(pixel) | 0xff000000U;
    uint32_t value = 0;
    for (size_t i = 0; i < COUNT_OF(channels); i++, argb >>= 8)
        value |= (argb & 0xff) >> (8 - channels[i].length) << channels[i].offset;
    return value;
}

/* The picture's pixel that belongs at a place on the screen, found by turning back one at a time.
 */
static pixel_t pixel_under(const canvas_t *picture, extent_t screen, int turns, int x, int y)
{
    extent_t size = scaling_turn((extent_t){picture->width, picture->height}, turns);
    int factor = int_max(int_min(screen.width / size.width, screen.height / size.height), 1);
    x -= (screen.width - size.width * factor) / 2;
    y -= (screen.height - size.height * factor) / 2;
    if (x < 0 || y < 0 || x >= size.width * factor || y >= size.height * factor)
        return 0;
    x /= factor;
    y /= factor;
    for (; turns > 0; turns--, size = scaling_turn(size, 1)) {
        int old_x = x;
        x = y;
        y = size.width - 1 - old_x;
    }
    return canvas_row(picture, y)[x];
}

TEST(test_any_format_pitch_rotation_and_size_shows_the_picture)
{
    static blitter_t blitter;
    static pixel_t pixels[40 * 48];
    static _Alignas(uint32_t) uint8_t page[100 * 440];
    uint32_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = (pixel_t)random_between(&seed, 0, UINT16_MAX);
    for (size_t round = 0; round < 600; round++) {
        int turns = random_between(&seed, 0, 3);
        canvas_t picture = {pixels, random_between(&seed, 16, 40), random_between(&seed, 16, 40),
                            48};
        layout_t layout = FORMATS[round % COUNT_OF(FORMATS)];
        layout.size = (extent_t){random_between(&seed, 16, 100), random_between(&seed, 16, 100)};
        size_t row = (size_t)layout.size.width * (size_t)layout.bytes;
        layout.pitch = row + (size_t)(random_between(&seed, 1, 10) * random_between(&seed, 1, 4));
        memset(page, UNTOUCHED, sizeof page);
        blitter_init(&blitter, &layout, turns);
        blitter_clear(&blitter, page);
        blitter_draw(&blitter, &picture, page);
        for (int y = 0; y < layout.size.height; y++) {
            const uint8_t *at = page + (size_t)y * layout.pitch;
            for (int x = 0; x < layout.size.width; x++, at += layout.bytes) {
                uint32_t value = 0;
                memcpy(&value, at, (size_t)layout.bytes);
                assert_int_equal(value, expected_pixel(&layout, pixel_under(&picture, layout.size,
                                                                            turns, x, y)));
            }
            assert_int_equal(*at, UNTOUCHED);
        }
    }
}

TEST(test_a_ramp_is_a_ramp_of_the_right_length_at_any_rate)
{
    enum {
        SAMPLES = 480,
        SLOPE = 64,
    };
    static const int rates[] = {8000, 22050, 44100, 48000, 96000};
    int16_t ramp[SAMPLES];
    int16_t frames[2 * (4 * SAMPLES + 2)];
    for (int i = 0; i < SAMPLES; i++)
        ramp[i] = (int16_t)((i + 1) * SLOPE);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        resampler_t resampler = resampler_start(rates[i], 2);
        int count = 0;
        for (int at = 0; at < SAMPLES; at += SAMPLES / 4)
            count += resampler_run(&resampler, ramp + at, SAMPLES / 4, frames + 2 * count);
        int due = SAMPLES * rates[i] / HANDHOLD_SAMPLES_PER_SECOND;
        assert_in_range(count, due, due + 1);
        for (int64_t frame = 0; frame < count; frame++) {
            int64_t expected = frame * SLOPE * HANDHOLD_SAMPLES_PER_SECOND / rates[i];
            assert_true(llabs(frames[2 * frame] - expected) <= 2);
            assert_int_equal(frames[2 * frame], frames[2 * frame + 1]);
        }
    }
}

TEST(test_an_axis_is_centred_on_its_range_and_can_be_turned_round_or_be_a_button)
{
    profile_t profile;
    profile_defaults(&profile);
    assert_true(profile_load_text(&profile, "a.ini", "[sticks]\nleft_y = -ABS_Y", &(report_t){0}));
    pad_t pad = {.highest = {[ABS_X] = 4096, [ABS_Y] = 255, [ABS_Z] = 255, [ABS_HAT0X] = 1},
                 .lowest = {[ABS_HAT0X] = -1}};
    const int moves[][2] = {{ABS_X, 2048}, {ABS_Y, 255}, {ABS_Z, 0}, {ABS_HAT0X, -1}, {ABS_RX, 9}};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        (void)pad_take(&pad, &(struct input_event){.type = EV_ABS,
                                                   .code = (uint16_t)moves[i][0],
                                                   .value = moves[i][1]});
    handhold_input_t input = {0};
    pad_read(&pad, &profile, &input);
    assert_int_equal(input.left_stick[0], 0);
    assert_true(input.left_stick[1] == -INT16_MAX);
    assert_int_equal(input.right_stick[0], 0);
    assert_int_equal(input.buttons, PAD(LEFT));
}

static void send_key(int device, uint16_t key, int down)
{
    struct input_event event = {.type = EV_KEY, .code = key, .value = down};
    assert_int_equal(write(device, &event, sizeof event), sizeof event);
}

/* The buttons that are held, with those that the keys stand for. */
static uint32_t held_on(evdev_t *evdev)
{
    handhold_input_t input = evdev_read(evdev);
    return input.buttons | source_menu_buttons(input.keys);
}

static int plug_in(void)
{
    assert_int_equal(mkfifo(INPUT_FOLDER "/event0", S_IRWXU), 0);
    return open(INPUT_FOLDER "/event0", O_RDWR);
}

TEST(test_a_device_can_be_plugged_in_used_and_pulled_out)
{
    static evdev_t evdev;
    profile_t profile;
    profile_defaults(&profile);
    assert_true(profile_load_text(&profile, "a.ini",
                                  "[input]\nfolder = " INPUT_FOLDER "\n[buttons]\nquit = KEY_Q",
                                  &(report_t){0}));
    assert_true(folder_make(INPUT_FOLDER, &(report_t){0}));
    (void)unlink(INPUT_FOLDER "/event0");
    evdev_open(&evdev, &profile, NULL);
    int device = plug_in();
    (void)evdev_poll(&evdev);

    /* A press that is over before the tick still counts, once. */
    send_key(device, KEY_W, 1);
    send_key(device, KEY_SPACE, 1);
    send_key(device, KEY_SPACE, 0);
    assert_string_equal(evdev_poll(&evdev).control, "KEY_SPACE");
    assert_int_equal(held_on(&evdev), PAD(UP) | PAD(SOUTH));
    assert_int_equal(held_on(&evdev), PAD(UP));
    assert_true(evdev_read(&evdev).is_keyboard);

    send_key(device, BTN_START, 1);
    assert_false(evdev_poll(&evdev).closed);
    assert_false(evdev_read(&evdev).is_keyboard);
    send_key(device, BTN_SELECT, 1);
    assert_true(evdev_poll(&evdev).closed);
    (void)evdev_read(&evdev);
    send_key(device, BTN_SELECT, 0);
    send_key(device, KEY_Q, 1);
    assert_true(evdev_poll(&evdev).closed);
    assert_int_equal(held_on(&evdev), PAD(UP) | PAD(START));

    close(device);
    assert_true(evdev_poll(&evdev).interrupted);
    assert_int_equal(held_on(&evdev), 0);
    evdev_close(&evdev);
    assert_int_equal(unlink(INPUT_FOLDER "/event0"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_any_format_pitch_rotation_and_size_shows_the_picture),
        cmocka_unit_test(test_a_ramp_is_a_ramp_of_the_right_length_at_any_rate),
        cmocka_unit_test(
            test_an_axis_is_centred_on_its_range_and_can_be_turned_round_or_be_a_button),
        cmocka_unit_test(test_a_device_can_be_plugged_in_used_and_pulled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
