#include "render/image.h"

#include "base/folder.h"
#include "base/stb.h"
#include "base/text.h"

#include <string.h>

#define MAX_FILE_BYTES (16 * MEBIBYTE)

static bool find_exactly(char path[FILE_MAX_PATH], const char *const *folders,
                         const char *subfolder, const char *name)
{
    for (; folders && *folders; folders++)
        if ((file_path(path, "%s/%s/%s.png", *folders, subfolder, name) && file_exists(path)) ||
            (file_path(path, "%s/%s.png", *folders, name) && file_exists(path)))
            return true;
    return false;
}

bool image_find(char path[FILE_MAX_PATH], const char *const *folders, const char *subfolder,
                const char *name)
{
    char lower[FILE_MAX_PATH];
    if (!path_stays_inside(name) || !file_path(lower, "%s", name))
        return false;
    text_lower_case(lower);
    /* An editor puts the name of its texture collection in front, as a folder. */
    const char *const spellings[] = {name, lower, path_name(name), path_name(lower)};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if ((i == 0 || strcmp(spellings[i], spellings[i - 1]) != 0) &&
            find_exactly(path, folders, subfolder, spellings[i]))
            return true;
    return false;
}

static bool decode(image_t *image, const char *path, const buffer_t *file, report_t *report)
{
    int size = (int)file->size;
    if (stbi_info_from_memory(file->data, size, &image->width, &image->height, NULL)) {
        if (image->width > IMAGE_MAX_SIDE || image->height > IMAGE_MAX_SIDE)
            return report_error(report, path, 0, "is %dx%d; scale it to at most %dx%d",
                                image->width, image->height, IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
        image->rgb = stbi_load_from_memory(file->data, size, &image->width, &image->height, NULL,
                                           IMAGE_CHANNELS);
    }
    return image->rgb ||
           report_error(report, path, 0, "is damaged, or is not a PNG picture (%s); save it again",
                        stbi_failure_reason());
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
