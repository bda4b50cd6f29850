#include "show/chart_art.h"

#include "math/angle.h"
#include "math/random.h"
#include "render/colour.h"
#include "render/image.h"

#include <stdlib.h>

enum {
    STARS = 40,
    ROCK_DEPTH = 20,
    LENS_RADIUS = ISLAND_RADIUS - 3,
};

#define ZENITH 0x1c2c70
#define MID_SKY 0x5880d0
#define HORIZON 0xffd0b0

static uint32_t sky_colour(int y, int horizon)
{
    uint32_t share = (uint32_t)int_min(y * 512 / int_max(horizon, 1), 512);
    return share < 320 ? colour_blend(ZENITH, MID_SKY, share * 256 / 320)
                       : colour_blend(MID_SKY, HORIZON, (share - 320) * 256 / 192);
}

void postcard_load(postcard_t *postcard, const char *path, report_t *report)
{
    image_t image = {0};
    bool has_image = path && image_load(&image, path, report);
    for (int y = 0; y < POSTCARD_HEIGHT; y++) {
        for (int x = 0; x < POSTCARD_WIDTH; x++) {
            const uint8_t *rgb = has_image ? image_at(&image, x * image.width / POSTCARD_WIDTH,
                                                      y * image.height / POSTCARD_HEIGHT)
                                           : NULL;
            postcard->pixels[y][x] = rgb ? pixel_from_rgb(rgb[0], rgb[1], rgb[2])
                                         : pixel_from_colour(sky_colour(y, POSTCARD_HEIGHT));
        }
    }
    if (has_image)
        image_free(&image);
}

void postcard_fade(postcard_t *postcard)
{
    for (int y = 0; y < POSTCARD_HEIGHT; y++) {
        for (int x = 0; x < POSTCARD_WIDTH; x++) {
            uint32_t green = (uint32_t)colour_channel(pixel_to_rgb(postcard->pixels[y][x]), 1);
            postcard->pixels[y][x] = pixel_from_colour(colour_blend(0x141c3c, 0x7884b0, green));
        }
    }
}

static void draw_row(const pen_t *pen, int x, int y, const pixel_t *pixels, int count)
{
    for (int i = 0; i < count; i++)
        pen_fill(pen, (rect_t){x + i, y, 1, 1}, pixels[i]);
}

void postcard_draw(const postcard_t *postcard, const pen_t *pen, rect_t place)
{
    const int left = (POSTCARD_WIDTH - place.width) / 2, top = (POSTCARD_HEIGHT - place.height) / 2;
    for (int y = 0; y < place.height; y++)
        draw_row(pen, place.x, place.y + y, &postcard->pixels[top + y][left], place.width);
}

static int half_chord(int radius, int rise)
{
    return wide_sqrt(int_max(4 * radius * radius - (2 * rise + 1) * (2 * rise + 1), 0)) / 2;
}

/* A row of round tops, and all that is below them down to `bottom`. */
static void draw_cloud_bank(const pen_t *pen, int scroll, int top, int bottom, int radius,
                            pixel_t colour)
{
    const int step = radius * 3 / 2, period = 7;
    static const int8_t lifts[7] = {3, 0, 6, 2, 7, 1, 4};
    scroll = (scroll % (step * period) + step * period) % (step * period);
    for (int i = scroll / step - 1; i * step - scroll < pen->width + radius; i++) {
        int x = i * step - scroll, y = top + lifts[(i + period) % period];
        for (int row = 0; row < radius; row++) {
            int half = half_chord(radius, row - radius);
            pen_fill(pen, (rect_t){x - half, y + row, 2 * half, 1}, colour);
        }
    }
    pen_fill(pen, (rect_t){0, top + radius, pen->width + 1, bottom - top - radius}, colour);
}

void chart_draw_sky(const pen_t *pen, int scroll, int horizon)
{
    static const struct {
        int drop, radius;
        pixel_t colour;
    } banks[] = {{-8, 9, COLOUR(0xffe8dc)},
                 {2, 14, COLOUR(0xe8d8f0)},
                 {22, 20, COLOUR(0xb8bce8)},
                 {56, 26, COLOUR(0x8c98d4)},
                 {96, 32, COLOUR(0x6470b4)}};
    for (int y = 0; y < horizon + 8; y++)
        pen_fill(pen, (rect_t){0, y, pen->width + 1, 1}, pixel_from_colour(sky_colour(y, horizon)));
    uint32_t seed = 1;
    for (int i = 0; i < STARS; i++) {
        int x = random_between(&seed, 0, pen->width) - scroll / 8,
            y = random_between(&seed, 0, horizon / 2);
        pen_fill(pen, (rect_t){(x % pen->width + pen->width) % pen->width, y, 1, 1},
                 pixel_from_colour(
                     colour_blend(0xffffff, MID_SKY, (uint32_t)(y * 512 / int_max(horizon, 1)))));
    }
    for (int i = 0; i < (int)COUNT_OF(banks); i++) {
        int bottom = i + 1 < (int)COUNT_OF(banks)
                         ? horizon + banks[i + 1].drop + banks[i + 1].radius
                         : pen->height + 1;
        draw_cloud_bank(pen, scroll * (i + 2) / 8, horizon + banks[i].drop, bottom, banks[i].radius,
                        banks[i].colour);
    }
}

static void draw_rock(const pen_t *pen, int x, int top)
{
    static const int8_t lefts[ROCK_DEPTH] = {20, 23, 23, 22, 21, 21, 19, 19, 18, 15,
                                             14, 14, 11, 8,  7,  6,  4,  2,  1,  0};
    static const int8_t rights[ROCK_DEPTH] = {20, 23, 23, 22, 22, 20, 18, 17, 17, 16,
                                              13, 11, 11, 10, 7,  5,  5,  4,  3,  2};
    const int turf = 4;
    for (int row = 0; row < ROCK_DEPTH; row++) {
        rect_t whole = {x - lefts[row], top + row, lefts[row] + rights[row], 1};
        pen_fill(pen, (rect_t){whole.x - 1, whole.y, whole.width + 2, 2}, COLOUR_INK);
        pen_fill(pen, whole,
                 row < turf     ? COLOUR(0x58a840)
                 : row % 5 == 4 ? COLOUR(0x584868)
                                : COLOUR(0x786078));
        whole.width = whole.width * (row < turf ? 7 : 4 + row % 2) / 9;
        pen_fill(pen, whole,
                 row < turf     ? COLOUR(0x90d858)
                 : row % 5 == 4 ? COLOUR(0xa87c68)
                                : COLOUR(0xd0a480));
    }
}

void chart_draw_island(const pen_t *pen, int x, int y, const postcard_t *postcard, pixel_t colour)
{
    if (x < -2 * ISLAND_RADIUS || x > pen->width + 2 * ISLAND_RADIUS)
        return;
    draw_rock(pen, x, y + ISLAND_RADIUS - 4);
    pen_ring(pen, x, y, 0, ISLAND_RADIUS + 1, FIX_ONE, COLOUR_INK);
    for (int row = -LENS_RADIUS; postcard && row < LENS_RADIUS; row++) {
        int half = half_chord(LENS_RADIUS, row) + 1;
        draw_row(pen, x - half, y + row,
                 &postcard->pixels[POSTCARD_HEIGHT / 2 + row][POSTCARD_WIDTH / 2 - half], 2 * half);
    }
    pen_ring(pen, x, y, LENS_RADIUS, ISLAND_RADIUS, FIX_ONE, colour);
}

void chart_draw_padlock(const pen_t *pen, int x, int y)
{
    pen_ring(pen, x, y - 3, 1, 6, FIX_ONE, COLOUR_INK);
    pen_ring(pen, x, y - 3, 3, 5, FIX_ONE, COLOUR_PAPER);
    pen_fill(pen, (rect_t){x - 7, y - 3, 14, 11}, COLOUR_INK);
    pen_fill(pen, (rect_t){x - 6, y - 2, 12, 9}, COLOUR_PAPER);
    pen_fill(pen, (rect_t){x - 1, y, 2, 5}, COLOUR_INK);
}

void chart_draw_calendar(const pen_t *pen, int x, int y)
{
    const int columns = 4, days = 11, today = 6;
    pen_fill(pen, (rect_t){x - 10, y - 9, 19, 19}, COLOUR_PAPER);
    pen_fill(pen, (rect_t){x - 10, y - 9, 19, 5}, COLOUR(0xe83838));
    pen_fill(pen, (rect_t){x - 6, y - 11, 2, 4}, COLOUR_FAINT);
    pen_fill(pen, (rect_t){x + 3, y - 11, 2, 4}, COLOUR_FAINT);
    for (int i = 0; i < days; i++)
        pen_fill(pen, (rect_t){x - 8 + i % columns * 4, y - 3 + i / columns * 4, 3, 3},
                 i == today ? COLOUR(0xe83838) : COLOUR_FAINT);
}

void chart_draw_folder(const pen_t *pen, int x, int y)
{
    pen_fill(pen, (rect_t){x - 10, y - 9, 9, 3}, COLOUR(0xd09838));
    pen_fill(pen, (rect_t){x - 10, y - 7, 20, 14}, COLOUR(0xd09838));
    pen_fill(pen, (rect_t){x - 8, y - 5, 16, 4}, COLOUR_PAPER);
    pen_fill(pen, (rect_t){x - 10, y - 3, 20, 11}, COLOUR_GOLD);
}

void chart_draw_scarf(const pen_t *pen, int x, int y, int length, pixel_t cloth, pixel_t stripe)
{
    for (int i = 0; i < length; i++) {
        int thickness = int_min(int_min(4 + i / 2, 7), 2 * (length - i));
        int top = y + fix_mul(angle_sin((angle_t)i * ANGLE_DEG(17)), 2) - thickness / 2;
        pen_fill(pen, (rect_t){x - length / 2 + i, top - 1, 1, thickness + 2}, COLOUR_INK);
        pen_fill(pen, (rect_t){x - length / 2 + i, top, 1, thickness},
                 abs(i - length * 2 / 3) < 2 ? stripe : cloth);
    }
}
