#include "fuzz/fuzz.h"

#include "base/checksum.h"
#include "base/stored.h"
#include "base/text.h"
#include "math/random.h"

#include <stdlib.h>

enum {
    WIDTH = 64,
    HEIGHT = 48,
    TICKS_AN_INPUT = 6,
};

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char seed_folder[FILE_MAX_PATH];
static font_t font;

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    (void)count;
    fuzz_require(file_path(seed_folder, BUILD_FOLDER "/seeds/%s", path_name(**arguments)) &&
                     folder_make(seed_folder, &(report_t){0}),
                 "a folder for the seeds");
    font_init(&font);
    fuzz_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_try(data, size);
    return 0;
}

void fuzz_fail(const char *what)
{
    (void)fprintf(stderr, "not so: %s\n", what);
    abort();
}

bool fuzz_verdict(bool taken, const report_t *report)
{
    fuzz_require(taken == (report->errors == 0), "a file is refused if and only if it is told why");
    return taken;
}

report_t *fuzz_report(void)
{
    static report_t report;
    report = (report_t){.quiet = true};
    return &report;
}

void fuzz_seed(const void *data, size_t size)
{
    char path[FILE_MAX_PATH];
    fuzz_require(file_path(path, "%s/%08x", seed_folder, (unsigned)checksum_crc32(data, size)) &&
                     (file_exists(path) || file_write(path, data, size, &(report_t){0})),
                 "a seed is written");
}

void fuzz_seed_file(const char *prefix, const char *path)
{
    buffer_t file = {0}, seed = {0};
    fuzz_require(file_read(path, MEBIBYTE, &file, &(report_t){0}), "a seed is read");
    buffer_printf(&seed, "%s", prefix);
    buffer_put(&seed, file.data, file.size);
    fuzz_seed(seed.data, seed.size);
    buffer_free(&seed);
    buffer_free(&file);
}

typedef struct {
    const char *prefix, *folder, *ending;
} seeding_t;

static void seed_from(void *context, const char *name)
{
    const seeding_t *seeding = context;
    char path[FILE_MAX_PATH];
    if (path_ends_with(name, seeding->ending) && file_path(path, "%s/%s", seeding->folder, name))
        fuzz_seed_file(seeding->prefix, path);
}

void fuzz_seed_folder(const char *prefix, const char *folder, const char *ending)
{
    folder_list(folder, seed_from, &(seeding_t){prefix, folder, ending});
}

bool fuzz_text(buffer_t *text, const uint8_t *data, size_t size)
{
    *text = (buffer_t){0};
    buffer_put(text, data, size);
    report_t *report = fuzz_report();
    return fuzz_verdict(text_clean(text, "text", report), report);
}

buffer_t fuzz_stored(const uint8_t *data, size_t size)
{
    buffer_t file = {0};
    buffer_put(&file, data, size);
    if (size >= STORED_HEADER_BYTES)
        stored_end(&file);
    return file;
}

void fuzz_compile(level_t *level, const char *map)
{
    buffer_t image = {0};
    report_t report = {0};
    fuzz_require(compile_file(map, &(compile_options_t){.fast = true}, &image, &report) &&
                     level_open(level, map, image.data, image.size, &report),
                 "the map compiles");
    buffer_free(&image);
}

play_t fuzz_start(loaded_level_t *loaded)
{
    play_t play = {.loaded = loaded, .tuning = tuning_default()};
    play.stage = stage_create(&loaded->level, &(render_options_t){WIDTH, HEIGHT, .threads = 1},
                              fuzz_report());
    play_restart(&play);
    return play;
}

void fuzz_play(play_t *play, int ticks)
{
    uint32_t seed = sim_hash(&play->sim);
    input_t input = {0};
    for (int i = 0; i < ticks; i++) {
        if (i % TICKS_AN_INPUT == 0)
            input = (input_t){.move_right = (int8_t)random_between(&seed, -100, 100),
                              .move_forward = (int8_t)random_between(&seed, -40, INPUT_AXIS_MAX),
                              .look_right = (int8_t)random_between(&seed, -20, 20),
                              .buttons = (uint16_t)(seed >> 16 & seed >> 24)};
        play_tick(play, &input);
    }
    fuzz_draw(play);
}

void fuzz_draw(play_t *play)
{
    pixel_t pixels[WIDTH * HEIGHT];
    canvas_t canvas = {pixels, WIDTH, HEIGHT, WIDTH};
    stage_draw(play->stage, &play->sim, &(stage_view_t){.cut = true}, &canvas);

    settings_t settings = settings_default();
    pen_t pen = pen_on(&canvas, &font);
    hud_view_t view = {&play->loaded->level, &play->sim, &settings, &(handhold_input_t){0},
                       .gauge = true};
    hud_draw(&play->hud, &view, &pen);
}
