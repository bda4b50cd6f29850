/* The frame buffer, on stand-ins for the handhelds' drivers. */
#include "common/picture.h"
#include "fbdev/drivers.h"
#include "fbdev/screen.h"
#include "support/unit.h"

#include <unistd.h>

enum {
    WHITE = 0xffff,
    PATIENCE_SECONDS = 60, /* a wait for a refresh that never comes ends the test */
};

static screen_t screen;
static canvas_t picture;

static void start(const char *profile_name, pretend_screen_t driver)
{
    profile_t profile;
    drivers_start(&profile, profile_name);
    drivers_add_screen(driver);
    screen = (screen_t){.descriptor = -1};
    assert_true(screen_open(&screen, drivers.screen_file, &profile, &(report_t){0}));
    picture = picture_create(scaling_picture_for(screen_size(&screen), HANDHOLD_RESOLUTION_LOW));
    for (int i = 0; i < picture.width * picture.height; i++)
        picture.pixels[i] = WHITE;
}

static void stop(void)
{
    drivers.screen.pan_waits = false;
    screen_close(&screen);
    free(picture.pixels);
    drivers_stop();
}

/* How many of the pixels that the driver sends to its panel are not black. */
static uint32_t lit_pixels(void)
{
    const pretend_screen_t *driver = &drivers.screen;
    uint32_t width = driver->scales ? driver->mode.xres : driver->width;
    uint32_t height = driver->scales ? driver->mode.yres : driver->height;
    size_t bytes = driver->mode.bits_per_pixel / CHAR_BIT;
    const uint8_t *shown = screen.memory + (size_t)driver->first_line * width * bytes;
    uint32_t lit = 0;
    for (size_t i = 0; i < (size_t)width * height; i++)
        lit += shown[i * bytes] != 0;
    return lit;
}

static void show_and_wait(void)
{
    screen_show(&screen, &picture);
    flipper_wait(&screen.flipper);
}

TEST(test_a_driver_that_accepts_a_size_and_does_not_scale_it_is_filled)
{
    static const char *const names[] = {"ingenic-drmdrmfb", "vc4drmfb", "DRM emulated"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        start("rg350", (pretend_screen_t){names[i], 640, 480, 32, .pages = 3});
        for (uint32_t frame = 0; frame < 4; frame++) {
            show_and_wait();
            assert_int_equal(drivers.screen.first_line, frame % 3 * 480);
            assert_int_equal(lit_pixels(), 640 * 480);
        }
        assert_int_equal(picture.width, 320);
        stop();
    }
}

TEST(test_a_driver_that_scales_is_given_the_small_picture)
{
    start("rg350", (pretend_screen_t){"JZ4770 FB", 640, 480, 32, .pages = 3, .scales = true});
    show_and_wait();
    assert_int_equal(drivers.screen.mode.bits_per_pixel, 16);
    assert_int_equal(lit_pixels(), 320 * 240);
    stop();
}

TEST(test_a_miyoo_minis_panel_keeps_its_own_size)
{
    static const uint32_t sizes[][2] = {{640, 480}, {752, 560}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        start("miyoo-mini", (pretend_screen_t){"SStar FB0", sizes[i][0], sizes[i][1], 32,
                                               .pages = 3, .scales = true});
        show_and_wait();
        assert_int_equal(2 * picture.width, sizes[i][0]);
        assert_int_equal(lit_pixels(), sizes[i][0] * sizes[i][1]);
        stop();
    }
}

TEST(test_the_game_goes_on_while_a_pan_waits_for_the_refresh)
{
    alarm(PATIENCE_SECONDS);
    start("miyoo-mini", (pretend_screen_t){"SStar FB0", 640, 480, 32, .pages = 3, .scales = true});
    drivers.screen.pan_waits = true;
    screen_show(&screen, &picture);
    assert_int_equal(lit_pixels(), 0);
    sem_post(&drivers.screen.refresh);
    flipper_wait(&screen.flipper);
    assert_int_equal(lit_pixels(), 640 * 480);
    stop();
    alarm(0);
}

TEST(test_only_a_page_that_is_not_on_show_is_lent)
{
    alarm(PATIENCE_SECONDS);
    const extent_t size = {320, 240};
    canvas_t page;
    start("v90", (pretend_screen_t){"one page", 320, 240, 16, .pages = 1});
    assert_false(screen_lend_page(&screen, size, &page));
    stop();

    start("v90", (pretend_screen_t){"two pages", 320, 240, 16, .pages = 2});
    assert_false(screen_lend_page(&screen, (extent_t){160, 120}, &page));
    assert_true(screen_lend_page(&screen, size, &page));
    memset(page.pixels, 0xff, sizeof(pixel_t) * 320 * 240);
    drivers.screen.pan_waits = true;
    screen_show(&screen, &page);
    assert_int_equal(lit_pixels(), 0);
    assert_false(screen_lend_page(&screen, size, &page));
    sem_post(&drivers.screen.refresh);
    flipper_wait(&screen.flipper);
    assert_int_equal(lit_pixels(), 320 * 240);
    assert_true(screen_lend_page(&screen, size, &page));
    stop();
    alarm(0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_driver_that_accepts_a_size_and_does_not_scale_it_is_filled),
        cmocka_unit_test(test_a_driver_that_scales_is_given_the_small_picture),
        cmocka_unit_test(test_a_miyoo_minis_panel_keeps_its_own_size),
        cmocka_unit_test(test_only_a_page_that_is_not_on_show_is_lent),
        cmocka_unit_test(test_the_game_goes_on_while_a_pan_waits_for_the_refresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
