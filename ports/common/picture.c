#include "common/picture.h"

#include "base/report.h"

#include <stdlib.h>

canvas_t picture_create(extent_t size)
{
    pixel_t *pixels = calloc((size_t)size.width * (size_t)size.height, sizeof *pixels);
    if (!pixels)
        report_error(&(report_t){0}, "handhold", 0, "there is not enough memory for the picture");
    return (canvas_t){pixels, size.width, size.height, size.width};
}

handhold_t *picture_create_game(canvas_t *picture, const platform_t *platform,
                                handhold_options_t options)
{
    extent_t size = {options.width, options.height};
    if (size.width == 0)
        size =
            scaling_picture_for(platform->screen_size(platform->context), HANDHOLD_RESOLUTION_LOW);
    options.width = size.width;
    options.height = size.height;
    options.microseconds = platform->microseconds;
    *picture = picture_create(size);
    char error[HANDHOLD_ERROR_SIZE];
    handhold_t *game = picture->pixels ? handhold_create(&options, error) : NULL;
    if (!game)
        free(picture->pixels);
    return game;
}

bool picture_destroy_game(canvas_t *picture, handhold_t *game)
{
    bool failed = handhold_status(game).failed;
    free(picture->pixels);
    picture->pixels = NULL;
    return handhold_destroy(game) && !failed;
}

void picture_draw(const canvas_t *picture, handhold_t *game)
{
    ptrdiff_t pitch = picture->pitch * (ptrdiff_t)sizeof(pixel_t);
    handhold_draw(game, &(handhold_frame_t){picture->pixels, pitch, HANDHOLD_RGB565});
}
