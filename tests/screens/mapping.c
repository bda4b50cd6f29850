#include "screens/mapping.h"

#include "base/stb.h"

#include <string.h>
#include <time.h>

enum {
    SETTLE_TICKS = 120,
};

void wait_for_reload(console_t *console)
{
    for (int i = 0; i < SETTLE_TICKS; i++) {
        hold(console, 0, 1);
        watch_wait(console->game->session.watch);
    }
    while (console->game->session.loader.busy) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        hold(console, 0, 1);
    }
}

static void append(void *file, void *data, int size)
{
    buffer_put(file, data, (size_t)size);
}

void put_picture(const console_t *console, const char *name, int side, uint32_t upper,
                 uint32_t lower)
{
    buffer_t rgb = {0}, file = {0};
    uint8_t *next = buffer_grow(&rgb, (size_t)side * (size_t)side * 3);
    assert_non_null(next);
    for (int i = 0; i < side * side * 3; i++)
        *next++ = (uint8_t)((i < side * side * 3 / 2 ? upper : lower) >> (16 - i % 3 * 8));
    if (path_ends_with(name, ".png"))
        assert_true(stbi_write_png_to_func(append, &file, side, side, 3, rgb.data, 0));
    else if (path_ends_with(name, ".tga"))
        assert_true(stbi_write_tga_to_func(append, &file, side, side, 3, rgb.data));
    else
        assert_true(stbi_write_jpg_to_func(append, &file, side, side, 3, rgb.data, 90));
    put_bytes(console, name, file.data, file.size);
    buffer_free(&rgb);
    buffer_free(&file);
}

pixel_t pixel_shown(const console_t *console, int x, int y)
{
    static pixel_t pixels[HANDHOLD_DEFAULT_HEIGHT][HANDHOLD_DEFAULT_WIDTH];
    handhold_draw(console->game, &(handhold_frame_t){pixels, sizeof pixels[0], HANDHOLD_RGB565});
    return pixels[y][x];
}

bool lawn_is_red(const console_t *console)
{
    uint32_t rgb = pixel_to_rgb(pixel_shown(console, 100, 200));
    return rgb >> 16 > 120 && (rgb >> 8 & 0xff) < 40 && (rgb & 0xff) < 40;
}
