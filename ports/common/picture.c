#include "common/picture.h"

#include "base/report.h"

#include <malloc.h>
#include <stdlib.h>

/* Once a large block has been freed, glibc would take the next from its heap. There calloc touches
 * room that is kept for a worst case, and what loading has freed is not given back. */
static void keep_large_blocks_apart(void)
{
#if defined(M_MMAP_THRESHOLD)
    (void)mallopt(M_MMAP_THRESHOLD, 64 * 1024);
#endif
}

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
    keep_large_blocks_apart();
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

static int finer_pixels(const platform_t *platform, const handhold_t *game)
{
    handhold_resolution_t finer = handhold_status(game).resolution;
    finer += finer < HANDHOLD_RESOLUTION_FULL;
    extent_t size = scaling_picture_for(platform->screen_size(platform->context), finer);
    return size.width * size.height;
}

showing_t picture_show(const canvas_t *picture, handhold_t *game, const platform_t *platform)
{
    canvas_t page;
    bool is_lent =
        platform->lend_page &&
        platform->lend_page(platform->context, (extent_t){picture->width, picture->height}, &page);
    const canvas_t *drawn = is_lent ? &page : picture;
    handhold_draw(game,
                  &(handhold_frame_t){drawn->pixels, drawn->pitch * (ptrdiff_t)sizeof(pixel_t),
                                      is_lent ? HANDHOLD_RGB565_WRITE_ONLY : HANDHOLD_RGB565});
    uint64_t start = platform->microseconds();
    platform->show(platform->context, drawn);
    uint32_t spent = (uint32_t)(platform->microseconds() - start);
    uint32_t waiting = platform->waited ? platform->waited(platform->context) : spent;
    handhold_note_showing(game, spent - waiting, finer_pixels(platform, game));
    return (showing_t){spent - waiting, waiting};
}
