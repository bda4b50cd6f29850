#include "mapc/try.h"

#include "play/missing.h"
#include "render/render.h"

bool try_level(const level_t *level, const char *path, const places_t *places, report_t *report)
{
    char folder[FILE_MAX_PATH];
    path_folder(folder, path);
    missing_report(level, path, places, report);
    const render_options_t options = {.width = CANVAS_MIN_SIDE,
                                      .height = CANVAS_MIN_SIDE,
                                      .threads = 1,
                                      .folders = (const char *[]){folder, places->data, NULL}};
    renderer_t *renderer = renderer_create(level, &options, report);
    if (renderer)
        renderer_destroy(renderer);
    return renderer;
}
