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
void image_halve(image_t *image)
{
    image_t half = {image->rgb, (image->width + 1) / 2, (image->height + 1) / 2, image->halvings};
    uint8_t *next = half.rgb;
    for (int y = 0; y < image->height; y += 2) {
        const uint8_t *upper = image_at(image, 0, y);
        const uint8_t *lower = image_at(image, 0, int_min(y + 1, image->height - 1));
        for (int x = 0; x < half.width; x++) {
            const int right = 2 * x + 1 < image->width ? IMAGE_CHANNELS : 0;
#pragma GCC unroll 3
            for (int i = 0; i < IMAGE_CHANNELS; i++)
                *next++ = (uint8_t)((upper[i] + upper[right + i] + lower[i] + lower[right + i] + 1 +
                                     (x & 1)) >>
                                    2);
            upper += IMAGE_CHANNELS + right;
            lower += IMAGE_CHANNELS + right;
        }
    }
    *image = half;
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
    int size = (int)file->size;
    if (stbi_info_from_memory(file->data, size, &image->width, &image->height, NULL)) {
        if ((int64_t)image->width * image->height > IMAGE_MAX_FILE_PIXELS)
            return report_error(report, path, 0, "is %dx%d; scale it to at most %dx%d",
                                image->width, image->height, IMAGE_MAX_FILE_SIDE,
                                IMAGE_MAX_FILE_SIDE);
        image->rgb = stbi_load_from_memory(file->data, size, &image->width, &image->height, NULL,
                                           IMAGE_CHANNELS);
    }
    if (!image->rgb || image->width == 0 || image->height == 0) {
        const char *cause = image->rgb ? "no pixels" : stbi_failure_reason();
        image_free(image);
        return report_error(report, path, 0,
                            "is damaged, or is not a PNG, JPEG or TGA picture (%s); save it again",
                            cause);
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
    image->rgb = NULL;
}
