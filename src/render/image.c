#include "render/image.h"

#include "base/folder.h"
#include "base/stb.h"

#include <stdlib.h>
#include <string.h>

#define MAX_FILE_BYTES (64 * MEBIBYTE)
#define WATER "*water"
#define SHIPPED_WATER "stone_water"

static const char *const ENDINGS[] = {".png", ".tga", ".jpg", ".jpeg", NULL};

bool image_has_ending(const char *name)
{
    const char *const *ending = ENDINGS;
    while (*ending && !path_ends_with(name, *ending))
        ending++;
    return *ending;
}

static bool find_in(char path[FILE_MAX_PATH], const char *folder, const char *name)
{
    return folder_find_ending(path, folder, name, ENDINGS) ||
           (image_has_ending(name) && folder_find(path, folder, name));
}

static bool find_as(char path[FILE_MAX_PATH], const char *const *folders, const char *subfolder,
                    const char *name)
{
    char within[FILE_MAX_PATH];
    for (; folders && *folders && file_path(within, "%s/%s", subfolder, name); folders++)
        if (find_in(path, *folders, within) || find_in(path, *folders, name))
            return true;
    return false;
}

bool image_find(char path[FILE_MAX_PATH], const char *const *folders, const char *subfolder,
                const char *name)
{
    if (!path_stays_inside(name))
        return false;
    /* An editor puts the name of its texture collection in front, as a folder. A liquid's name
     * starts with a star, which not every file system allows. */
    const char *bare = path_name(name);
    return find_as(path, folders, subfolder, name) ||
           (bare != name && find_as(path, folders, subfolder, bare)) ||
           (bare[0] == '*' && find_as(path, folders, subfolder, bare + 1)) ||
           (strncmp(bare, WATER, strlen(WATER)) == 0 &&
            find_as(path, folders, subfolder, SHIPPED_WATER));
}

/* In place: each texel is read before it is overwritten. */
static ALWAYS_INLINE void halve(uint8_t *bytes, int width, int height, int channels)
{
    uint8_t *next = bytes;
    for (int y = 0; y < height; y += 2) {
        const uint8_t *upper = bytes + (ptrdiff_t)y * width * channels;
        const uint8_t *lower = bytes + (ptrdiff_t)int_min(y + 1, height - 1) * width * channels;
        for (int x = 0; x < (width + 1) / 2; x++) {
            const int right = 2 * x + 1 < width ? channels : 0;
#pragma GCC unroll 3
            for (int i = 0; i < channels; i++)
                *next++ = (uint8_t)((upper[i] + upper[right + i] + lower[i] + lower[right + i] + 1 +
                                     (x & 1)) >>
                                    2);
            upper += channels + right;
            lower += channels + right;
        }
    }
}

void image_halve(image_t *image)
{
    halve(image->rgb, image->width, image->height, IMAGE_CHANNELS);
    if (image->alpha)
        halve(image->alpha, image->width, image->height, 1);
    image->width = (image->width + 1) / 2;
    image->height = (image->height + 1) / 2;
}

/* For a picture that was read with a fourth channel. False if memory runs out. */
static bool take_out_alpha(image_t *image)
{
    const size_t count = (size_t)image->width * (size_t)image->height, stride = IMAGE_CHANNELS + 1;
    uint8_t *bytes = image->rgb;
    uint64_t sums[IMAGE_CHANNELS] = {0}, showing = 0;
    for (const uint8_t *pixel = bytes; pixel < bytes + count * stride; pixel += stride) {
        const bool shows = pixel[IMAGE_CHANNELS] > INT8_MAX;
        showing += shows;
        for (int i = 0; shows && i < IMAGE_CHANNELS; i++)
            sums[i] += pixel[i];
    }
    /* Some programs save a channel of zeros for a picture that has no alpha at all. */
    const bool has_holes = showing > 0 && showing < count;
    image->alpha = has_holes ? malloc(count) : NULL;
    for (size_t at = 0; at < count; at++) {
        const bool is_hole = has_holes && bytes[at * stride + IMAGE_CHANNELS] <= INT8_MAX;
        if (image->alpha)
            image->alpha[at] = is_hole ? 0 : UINT8_MAX;
        for (size_t i = 0; i < IMAGE_CHANNELS; i++)
            bytes[at * IMAGE_CHANNELS + i] =
                is_hole ? (uint8_t)(sums[i] / showing) : bytes[at * stride + i];
    }
    return image->alpha || !has_holes;
}

static void scale_down(image_t *image)
{
    for (; int_max(image->width, image->height) > IMAGE_MAX_SIDE; image->halvings++)
        image_halve(image);
    uint8_t *smaller = realloc(image->rgb, (size_t)(image->width * image->height) * IMAGE_CHANNELS);
    image->rgb = smaller ? smaller : image->rgb;
}

static bool decode(image_t *image, const char *path, const buffer_t *file, report_t *report)
{
    int size = (int)file->size, channels = 0;
    if (stbi_info_from_memory(file->data, size, &image->width, &image->height, &channels)) {
        if ((int64_t)image->width * image->height > IMAGE_MAX_FILE_PIXELS)
            return report_error(report, path, 0, "is %dx%d; scale it to at most %dx%d",
                                image->width, image->height, IMAGE_MAX_FILE_SIDE,
                                IMAGE_MAX_FILE_SIDE);
        image->rgb = stbi_load_from_memory(file->data, size, &image->width, &image->height, NULL,
                                           IMAGE_CHANNELS + (channels % 2 == 0));
    }
    if (!image->rgb || image->width == 0 || image->height == 0) {
        const char *cause = image->rgb ? "no pixels" : stbi_failure_reason();
        image_free(image);
        return report_error(report, path, 0,
                            "is damaged, or is not a PNG, JPEG or TGA picture (%s); save it again",
                            cause);
    }
    if (channels % 2 == 0 && !take_out_alpha(image)) {
        image_free(image);
        return report_error(report, path, 0, "there is not enough memory for it");
    }
    scale_down(image);
    return true;
}

bool image_load(image_t *image, const char *path, report_t *report)
{
    *image = (image_t){0};
    buffer_t file = {0};
    if (!file_read(path, MAX_FILE_BYTES, &file, report))
        return false;
    bool decoded = decode(image, path, &file, report);
    buffer_free(&file);
    return decoded;
}

void image_free(image_t *image)
{
    stbi_image_free(image->rgb);
    free(image->alpha);
    image->rgb = image->alpha = NULL;
}
