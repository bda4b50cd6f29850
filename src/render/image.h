/* PNG, JPEG and TGA files, found by name in the data folders. */
#ifndef RENDER_IMAGE_H
#define RENDER_IMAGE_H

#include "base/file.h"

#define IMAGE_MAX_SIDE 1024 /* a larger one is halved until it fits */
#define IMAGE_MAX_FILE_SIDE 4096
#define IMAGE_MAX_FILE_PIXELS ((int64_t)IMAGE_MAX_FILE_SIDE * IMAGE_MAX_FILE_SIDE)
#define IMAGE_CHANNELS 3

typedef struct {
    uint8_t *rgb;
    int width, height;
    int halvings;   /* that it took to fit */
    uint8_t *alpha; /* NULL unless some of it is clear; those pixels have the others' mean colour */
} image_t;

bool image_has_ending(const char *name);

/* Looks for `subfolder`/`name` and `name`, in any letter case and with any picture's ending, in
 * each folder of a list that ends with NULL. A name comes from a level, so one that would lead out
 * of the folders is never found. */
bool image_find(char path[FILE_MAX_PATH], const char *const *folders, const char *subfolder,
                const char *name);

bool image_load(image_t *image, const char *path, report_t *report);
void image_free(image_t *image);
void image_halve(image_t *image);

static inline const uint8_t *image_at(const image_t *image, int x, int y)
{
    return image->rgb + (ptrdiff_t)(y * image->width + x) * IMAGE_CHANNELS;
}

#endif
