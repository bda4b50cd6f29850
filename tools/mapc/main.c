/* handhold-mapc: the map compiler's command line. */
#include "base/file.h"
#include "base/options.h"
#include "base/workers.h"
#include "compile/compile.h"
#include "level/level.h"

#include <stdio.h>
#include <unistd.h>

enum {
    OPTION_OUTPUT,
    OPTION_FAST,
    OPTION_THREADS,
};

static const option_t option_table[] = {
    [OPTION_OUTPUT] = {"-o", "OUT.lvl", "where to write the level"},
    [OPTION_FAST] = {"--fast", NULL, "skip the light bake"},
    [OPTION_THREADS] = {"--threads", "N", "threads for the light bake; one a core by default"},
};

/* The cursor goes back to the start of the line, so a warning or the counts overwrite it. */
static bool show_progress(void *context, const char *stage, int percent)
{
    (void)context;
    fprintf(stderr, "%3d%% %-24s\r", percent, stage);
    return true;
}

static bool write_level(const char *path, const buffer_t *lvl, report_t *report)
{
    level_t level;
    if (!level_open(&level, path, lvl->data, lvl->size, report))
        return false;
    bool written = file_write(path, lvl->data, lvl->size, report);
    if (written)
        printf("%s: brushes=%u faces=%u surfaces=%u nodes=%u entities=%u textures=%u "
               "light_samples=%u bytes=%zu\n",
               path, level.brushes.count, level.faces.count, level.surfaces.count,
               level.draw_nodes.count, level.entities.count, level.textures.count,
               level.light.count, lvl->size);
    level_close(&level);
    return written;
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {"handhold-mapc", "[OPTIONS] IN.map -o OUT.lvl", option_table,
                         COUNT_OF(option_table), .next = argv + 1};
    compile_options_t settings = {.progress = isatty(STDERR_FILENO) ? show_progress : NULL};
    const char *input = NULL;
    const char *output = NULL;
    for (int option; (option = options_next(&options)) != OPTION_END;) {
        if (option == OPTION_OUTPUT)
            options_keep(&options, &output);
        else if (option == OPTION_FAST)
            settings.fast = true;
        else if (option == OPTION_THREADS)
            settings.threads = options_integer(&options, 1, WORKERS_MAX);
        else if (input)
            options_fail(&options, "give one map at a time");
        else
            input = options.value;
    }
    if (!input || !output)
        options_fail(&options, "give a map, and -o with the level to write");

    report_t report = {0};
    buffer_t lvl = {0};
    bool done = compile_file(input, &settings, &lvl, &report) && write_level(output, &lvl, &report);
    buffer_free(&lvl);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}
