#include "common/png.h"

#include "base/file.h"
#include "base/stb.h"

enum {
    CHANNELS = 3,
};

static void append(void *file, void *data, int size)
{
    buffer_put(file, data, (size_t)size);
}

bool png_save(const canvas_t *canvas, const char *path, report_t *report)
{
    buffer_t bytes = {0};
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            uint32_t rgb = pixel_to_rgb(canvas_row(canvas, y)[x]);
            uint8_t channels[CHANNELS] = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
            buffer_put(&bytes, channels, sizeof channels);
        }
    }
    buffer_t file = {0};
    bool made = !bytes.failed &&
                stbi_write_png_to_func(append, &file, canvas->width, canvas->height, CHANNELS,
                                       bytes.data, canvas->width * CHANNELS) &&
                !file.failed;
    bool saved = made ? file_write(path, file.data, file.size, report)
                      : report_error(report, path, 0, "there is not enough memory to save it");
    buffer_free(&bytes);
    buffer_free(&file);
    return saved;
}
