/* Drawing straight on a display's hidden page. */
#include "screens/console.h"

#include <string.h>

enum {
    WIDTH = HANDHOLD_DEFAULT_WIDTH,
    HEIGHT = HANDHOLD_DEFAULT_HEIGHT,
    PICTURES = 24,
    TICKS_A_PICTURE = 9,
};

typedef pixel_t picture_t[HEIGHT][WIDTH];

/* It shows the clock, the energy ring, a hint, the height gauge, the reticle and then a menu. */
static void film(console_t *console, handhold_format_t format, picture_t *pictures)
{
    put_file(console, "levels/first.ini", CONTINUOUS);
    switch_on(console, "first");
    for (int i = 0; i < PICTURES; i++) {
        const uint32_t button = i == PICTURES - 2 ? PAD(START)
                                : i % 8 > 5       ? PAD(NORTH)
                                : i % 8 == 2      ? PAD(SOUTH)
                                                  : 0;
        hold(console, PAD(UP) | button, TICKS_A_PICTURE);
        handhold_draw(console->game,
                      &(handhold_frame_t){pictures[i], sizeof pictures[i][0], format});
    }
}

static void test_a_page_that_is_only_written_gets_the_same_pictures(void **state)
{
    static picture_t usual[PICTURES], written[PICTURES];
    void *other = NULL;
    film(*state, HANDHOLD_RGB565, usual);
    (void)console_set_up(&other);
    memset(written, UINT8_MAX, sizeof written);
    film(other, HANDHOLD_RGB565_WRITE_ONLY, written);
    (void)console_tear_down(&other);
    for (int i = 0; i < PICTURES; i++)
        if (memcmp(usual[i], written[i], sizeof usual[i]) != 0)
            fail_msg("picture %d differs", i);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_a_page_that_is_only_written_gets_the_same_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
