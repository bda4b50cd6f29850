#include "render/texture.h"

#include "math/random.h"
#include "render/image.h"

#include <string.h>

#define STAND_IN_SIDE 64

static const int32_t channel_top[IMAGE_CHANNELS] = {31, 63, 31};

/* Told apart by name, so that a map made for another game keeps its shapes readable. */
static const uint32_t stand_in_colours[] = {0xe6d3b0, 0xd8b48e, 0xc3c9cf, 0xb9c7a0,
                                            0xd9a88f, 0xa9bccb, 0xcfc0a8, 0xbfae9c};

static int32_t to_steps(int32_t byte, int channel)
{
    return (byte * channel_top[channel] * 257 + 0x8000) >> 16;
}

static void find_mean(texture_t *texture, const image_t *image)
{
    const int count = image->width * image->height;
    int32_t red = 0, green = 0, blue = 0;
    const uint8_t *rgb = image->rgb;
    for (int i = 0; i < count; i++, rgb += IMAGE_CHANNELS) {
        red += rgb[0];
        green += rgb[1];
        blue += rgb[2];
    }
    texture->mean[0] = to_steps(red / count, 0);
    texture->mean[1] = to_steps(green / count, 1);
    texture->mean[2] = to_steps(blue / count, 2);
}

/* A large picture is judged by some of its texels, at a stride that no pattern shares. */
static int find_contrast(const image_t *image, const int32_t mean[3])
{
    const int count = image->width * image->height, stride = count > 256 ? 13 : 1;
    uint32_t spread = 0, judged = 0;
    do {
        const uint8_t *rgb = image->rgb + (size_t)judged * (size_t)stride * IMAGE_CHANNELS;
        for (int i = 0; i < IMAGE_CHANNELS; i++)
            spread += fix_abs(to_steps(rgb[i], i) - mean[i]);
    } while ((int)++judged * stride < count);
    return (int)(2 * spread / judged);
}

static bool make_mip(arena_t *memory, mip_t *mip, const image_t *image, const int32_t mean[3])
{
    const int width = image->width, height = image->height, pitch = width + TEXTURE_EXTRA_COLUMNS;
    pixel_t *next = ARENA_NEW(memory, pixel_t, (size_t)(pitch * (height + TEXTURE_EXTRA_ROWS)));
    uint8_t *shows = image->alpha ? ARENA_NEW(memory, uint8_t, (size_t)(width * height)) : NULL;
    *mip = (mip_t){next, shows, width, height, find_contrast(image, mean), 0};
    if (!next || (image->alpha && !shows))
        return false;
    /* Less than half is enough, so that thin bars do not vanish with distance. */
    for (int i = 0; shows && i < width * height; i++)
        shows[i] = image->alpha[i] > UINT8_MAX * 2 / 5;
    const uint8_t *rgb = image->rgb;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, rgb += IMAGE_CHANNELS)
            *next++ = (pixel_t)(to_steps(rgb[0], 0) << 11 | to_steps(rgb[1], 1) << 5 |
                                to_steps(rgb[2], 2));
        for (int x = 0; x < TEXTURE_EXTRA_COLUMNS; x++, next++)
            *next = next[-width];
    }
    for (int i = 0; i < pitch * TEXTURE_EXTRA_ROWS; i++, next++)
        *next = next[-pitch * height];
    return true;
}

/* Uses up the picture. NULL if memory runs out. */
static const texture_t *make_texture(arena_t *memory, image_t image)
{
    texture_t *texture = ARENA_NEW(memory, texture_t, 1);
    if (texture)
        find_mean(texture, &image);
    const int finest = int_min(image.halvings, TEXTURE_MIPS - 1);
    for (int i = finest; texture && i < TEXTURE_MIPS; i++, image_halve(&image))
        if (!make_mip(memory, &texture->mips[i], &image, texture->mean))
            return NULL;
    for (int i = finest; texture && i > 0; i--) {
        mip_t *larger = &texture->mips[i - 1];
        *larger = texture->mips[i];
        larger->width *= 2;
        larger->height *= 2;
        larger->zoom++;
    }
    return texture;
}

/* Courses of blocks, each a slightly different shade. */
static const texture_t *make_stand_in(arena_t *memory, uint32_t colour)
{
    enum {
        BLOCK_WIDTH = 32,
        BLOCK_HEIGHT = 16,
        JOINT_SHADE = 190,
        BLOCK_SHADE = 226,
    };
    uint8_t rgb[STAND_IN_SIDE * STAND_IN_SIDE * IMAGE_CHANNELS];
    uint8_t *next = rgb;
    uint32_t grain = colour;
    for (int y = 0; y < STAND_IN_SIDE; y++)
        for (int x = 0; x < STAND_IN_SIDE; x++) {
            int course = y / BLOCK_HEIGHT;
            int along = (x + course * BLOCK_WIDTH / 2) % STAND_IN_SIDE;
            uint32_t block = colour + (uint32_t)(course * STAND_IN_SIDE + along / BLOCK_WIDTH);
            int32_t shade = along % BLOCK_WIDTH == 0 || y % BLOCK_HEIGHT == 0
                                ? JOINT_SHADE
                                : BLOCK_SHADE + random_between(&block, 0, 22);
            shade += random_between(&grain, 0, 7);
            for (int i = 0; i < IMAGE_CHANNELS; i++)
                *next++ = (uint8_t)(colour_channel(colour, i) * shade >> 8);
        }
    return make_texture(memory, (image_t){rgb, STAND_IN_SIDE, STAND_IN_SIDE, 0, NULL});
}

/* The pictures read so far. A level can reach one file by any number of names. */
typedef struct {
    arena_t memory;
    struct picture {
        const char *path;
        const texture_t *texture;
    } * pictures;
    uint32_t count;
    int32_t texels;
} shelf_t;

/* False after a fault in the file. If memory runs out, `texture` is left NULL. */
static bool take_picture(shelf_t *shelf, arena_t *memory, const char *path,
                         const texture_t **texture, report_t *report)
{
    for (uint32_t i = 0; i < shelf->count && !*texture; i++)
        if (strcmp(shelf->pictures[i].path, path) == 0)
            *texture = shelf->pictures[i].texture;
    image_t image;
    if (*texture || !image_load(&image, path, report))
        return *texture != NULL;
    shelf->texels += image.width * image.height;
    bool fits = shelf->texels <= TEXTURE_MAX_ALL_TEXELS;
    char *copy = ARENA_NEW(&shelf->memory, char, strlen(path) + 1);
    if (fits && copy) {
        *texture = make_texture(memory, image);
        shelf->pictures[shelf->count++] =
            (struct picture){memcpy(copy, path, strlen(path) + 1), *texture};
    }
    image_free(&image);
    return fits || report_error(
                       report, path, 0,
                       "with it, the level's textures pass the limit of %d pixels; scale some down",
                       TEXTURE_MAX_ALL_TEXELS);
}

const texture_t **textures_load(arena_t *memory, const level_t *level, const char *const *folders,
                                report_t *report)
{
    const texture_t *stand_ins[COUNT_OF(stand_in_colours)] = {0};
    const texture_t **textures = ARENA_NEW(memory, const texture_t *, level->textures.count + 1);
    shelf_t shelf = {0};
    shelf.pictures = ARENA_NEW(&shelf.memory, struct picture, level->textures.count + 1);
    bool sound = true, fits = textures && shelf.pictures;
    for (uint32_t i = 0; sound && fits && i < level->textures.count; i++) {
        const char *name = level_texture_name(level, i);
        char path[FILE_MAX_PATH];
        if (image_find(path, folders, "textures", name)) {
            sound = take_picture(&shelf, memory, path, &textures[i], report);
        } else {
            size_t kind = hash_bytes(HASH_START, name, strlen(name)) % COUNT_OF(stand_ins);
            if (!stand_ins[kind])
                stand_ins[kind] = make_stand_in(memory, stand_in_colours[kind]);
            textures[i] = stand_ins[kind];
        }
        fits = textures[i] != NULL;
    }
    arena_free(&shelf.memory);
    if (sound && !fits)
        report_error(report, "textures", 0, "do not fit in memory; use fewer or smaller ones");
    return fits ? textures : NULL;
}
