#include "web/bridge.h"

#include "base/file.h"
#include "common/clock.h"
#include "common/keyboard.h"
#include "common/pacer.h"
#include "common/scaling.h"

#include <stdlib.h>
#include <string.h>

static struct {
    handhold_t *game;
    char level[FILE_MAX_PATH], replay[FILE_MAX_PATH];
    handhold_input_t input;
    pacer_t pacer;
    bool is_paced;
    extent_t size;
    uint32_t *pixels;
    int16_t samples[PACER_MAX_TICKS * HANDHOLD_SAMPLES_PER_TICK];
} web;

void web_stop(void)
{
    if (web.game)
        (void)handhold_destroy(web.game);
    free(web.pixels);
    memset(&web, 0, sizeof web);
}

const char *web_start(const char *level, const char *replay)
{
    static char error[HANDHOLD_ERROR_SIZE];
    web_stop();
    if (!file_path(web.level, "%s", level) || !file_path(web.replay, "%s", replay))
        return "That name is too long.";
    web.game = handhold_create(&(handhold_options_t){.level = level[0] ? web.level : NULL,
                                                     .replay = replay[0] ? web.replay : NULL,
                                                     .data = WEB_DATA,
                                                     .home = WEB_HOME,
                                                     .microseconds = clock_microseconds},
                               error);
    return web.game ? NULL : error;
}

void web_pause(void)
{
    if (web.game)
        handhold_pause(web.game);
}

static int16_t narrowed(int value)
{
    return (int16_t)int_clamp(value, -INT16_MAX, INT16_MAX);
}

void web_hold(uint32_t buttons, int left_x, int left_y, int right_x, int right_y, int mouse_x,
              int mouse_y, bool is_keyboard)
{
    web.input = (handhold_input_t){
        buttons,
        {narrowed(left_x), narrowed(left_y)},
        {narrowed(right_x), narrowed(right_y)},
        {narrowed(web.input.mouse[0] + mouse_x), narrowed(web.input.mouse[1] + mouse_y)},
        .is_keyboard = is_keyboard,
        .gives_keys = true};
}

void web_hold_key(int key)
{
    keyboard_add(web.input.keys, key);
}

/* False if there is no picture at all. */
static bool fit_picture(extent_t screen, handhold_resolution_t resolution, bool *has_changed)
{
    const extent_t wish = scaling_picture_for(screen, resolution);
    if (wish.width == web.size.width && wish.height == web.size.height)
        return true;
    uint32_t *pixels = malloc((size_t)wish.width * (size_t)wish.height * sizeof *pixels);
    if (!pixels || !handhold_resize(web.game, wish.width, wish.height)) {
        free(pixels);
        return web.pixels != NULL;
    }
    free(web.pixels);
    web.pixels = pixels;
    web.size = wish;
    return *has_changed = true;
}

/* A canvas has red in the lowest byte. */
static const uint32_t *draw(void)
{
    const ptrdiff_t pitch = web.size.width * (ptrdiff_t)sizeof *web.pixels;
    handhold_draw(web.game, &(handhold_frame_t){web.pixels, pitch, HANDHOLD_XRGB8888});
    for (int i = 0; i < web.size.width * web.size.height; i++)
        web.pixels[i] = 0xff000000U | __builtin_bswap32(web.pixels[i]) >> 8;
    return web.pixels;
}

const web_frame_t *web_frame(uint32_t seconds, uint32_t microseconds, int width, int height)
{
    static web_frame_t frame;
    frame = (web_frame_t){.has_quit = true, .level = ""};
    if (!web.game)
        return &frame;
    const uint64_t now = seconds * 1000000ULL + microseconds;
    web.pacer = web.is_paced ? web.pacer : pacer_start(now);
    web.is_paced = true;
    frame.ticks = pacer_advance(&web.pacer, now);
    for (int i = 0; i < frame.ticks; i++) {
        handhold_tick(web.game, &web.input);
        web.input.mouse[0] = web.input.mouse[1] = 0;
    }
    frame.samples = web.samples;
    frame.sample_count = frame.ticks * HANDHOLD_SAMPLES_PER_TICK;
    handhold_mix(web.game, web.samples, frame.sample_count);

    handhold_status_t status = handhold_status(web.game);
    const extent_t screen = {width, height};
    if (fit_picture(screen, status.resolution, &status.changed) && status.changed) {
        const screen_area_t area = scaling_place(web.size, screen);
        frame.pixels = draw();
        frame.width = web.size.width;
        frame.height = web.size.height;
        frame.shown_width = area.width;
        frame.shown_height = area.height;
    }
    frame.is_playing = status.playing;
    frame.has_quit = status.quit;
    frame.rumble = status.rumble;
    frame.level = handhold_level(web.game);
    return &frame;
}
