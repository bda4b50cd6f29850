/* A map is refused, or compiles to a level that opens. */
#include "fuzz/fuzz.h"

#include "base/text.h"

#include <string.h>

enum {
    SEED_BYTES = 1500,
    SEEDS_A_MAP = 8,
};

/* Real maps take too long, so a seed is a few of their brushes, or of their entities. */
static void seed_excerpts(const char *path)
{
    buffer_t map = {0};
    fuzz_require(text_read(path, COMPILE_MAX_MAP_BYTES, &map, &(report_t){0}), "a map is read");
    const char *text = (const char *)map.data;
    const char *entities = strstr(text, "}\n{\n\"");
    for (size_t i = 0; i < SEEDS_A_MAP; i++) {
        buffer_t seed = {0};
        buffer_printf(&seed, "{\n\"classname\" \"worldspawn\"\n");
        const char *brush = strstr(text + map.size * i / SEEDS_A_MAP, "{\n(");
        for (; brush && seed.size < SEED_BYTES; brush = strstr(brush + 1, "{\n("))
            buffer_put(&seed, brush, (size_t)(strstr(brush, "}\n") - brush) + 2);
        buffer_printf(&seed, "}\n");
        const char *entity =
            entities ? strstr(entities + strlen(entities) * i / SEEDS_A_MAP, "{\n\"") : NULL;
        const char *next = entity ? strstr(entity + 1, "{\n\"") : NULL;
        if (next)
            buffer_put(&seed, entity, (size_t)(next - entity));
        fuzz_seed(seed.data, seed.size);
        buffer_free(&seed);
    }
    buffer_free(&map);
}

void fuzz_prepare(void)
{
    fuzz_seed_file("", STARTER_MAP);
    fuzz_seed_file("", SAMPLER_MAP);
    seed_excerpts(GYM_MAP);
    seed_excerpts("data/levels/yard.map");
    seed_excerpts("data/levels/spire.map");
}

void fuzz_try(const uint8_t *data, size_t size)
{
    buffer_t text, image = {0};
    if (!fuzz_text(&text, data, size))
        return;
    report_t *report = fuzz_report();
    if (fuzz_verdict(compile_text("fuzz.map", (const char *)text.data,
                                  &(compile_options_t){.fast = true}, &image, report),
                     report)) {
        level_t level;
        fuzz_require(level_open(&level, "fuzz.lvl", image.data, image.size, report),
                     report->first_error);
        level_close(&level);
    }
    buffer_free(&image);
    buffer_free(&text);
}
