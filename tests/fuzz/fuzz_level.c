/* A level with a correct checksum is refused, or can be played and drawn. */
#include "fuzz/fuzz.h"

enum {
    TICKS = 12,
};

static void seed_plain(const char *map)
{
    level_t level;
    buffer_t image = {0};
    fuzz_compile(&level, map);
    level_write(&level, &image);
    fuzz_seed(image.data, image.size);
    buffer_free(&image);
    level_close(&level);
}

void fuzz_prepare(void)
{
    fuzz_seed_file("", BUILD_FOLDER "/sampler.lvl");
    seed_plain(SAMPLER_MAP);
    seed_plain(STARTER_MAP);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    static loaded_level_t loaded;
    buffer_t file = fuzz_stored(data, size);
    report_t *report = fuzz_report();
    if (fuzz_verdict(level_open(&loaded.level, "fuzz.lvl", file.data, file.size, report), report)) {
        loaded.hash = level_play_hash(&loaded.level);
        play_t play = fuzz_start(&loaded);
        if (play.stage)
            fuzz_play(&play, TICKS);
        stage_destroy(play.stage);
        level_close(&loaded.level);
    }
    buffer_free(&file);
}
