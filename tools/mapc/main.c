/* handhold-mapc: the map compiler's command line. */
#include "base/options.h"
#include "base/workers.h"
#include "base/zip.h"
#include "content/loaded_level.h"
#include "mapc/parcel.h"
#include "mapc/try.h"
#include "sim/race.h"

#include <stdio.h>
#include <unistd.h>

enum {
    OPTION_OUTPUT,
    OPTION_FAST,
    OPTION_THREADS,
    OPTION_DATA,
    OPTION_HOME,
};

static const option_t option_table[] = {
    [OPTION_OUTPUT] = {"-o", "OUT.lvl",
                       "where to write the level; OUT.zip packs it with its files, to share"},
    [OPTION_FAST] = {"--fast", NULL, "skip the light bake"},
    [OPTION_THREADS] = {"--threads", "N", "threads for the light bake; one a core by default"},
    [OPTION_DATA] = {"--data", "DIR", "the game's data, for the names of its textures"},
    [OPTION_HOME] = {"--home", "DIR", "the player's folder, whose best run a zip may take"},
};

/* The cursor goes back to the start of the line, so a warning or the counts overwrite it. */
static bool show_progress(void *context, const char *stage, int percent)
{
    (void)context;
    fprintf(stderr, "%3d%% %-24s\r", percent, stage);
    return true;
}

static bool write_level(const char *path, const buffer_t *lvl, const char *map,
                        const places_t *places, report_t *report)
{
    level_t level;
    if (!level_open(&level, path, lvl->data, lvl->size, report))
        return false;
    race_check_level(&level, map, report);
    bool written = (!places || try_level(&level, map, places, report)) &&
                   file_write(path, lvl->data, lvl->size, report);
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
    options_t options = {"handhold-mapc", "[OPTIONS] IN.map -o OUT.lvl|OUT.zip", option_table,
                         COUNT_OF(option_table), .next = argv + 1};
    compile_options_t settings = {.progress = isatty(STDERR_FILENO) ? show_progress : NULL};
    const char *input = NULL;
    const char *output = NULL;
    const char *data = NULL;
    const char *home = NULL;
    for (int option; (option = options_next(&options)) != OPTION_END;) {
        if (option == OPTION_OUTPUT)
            options_keep(&options, &output);
        else if (option == OPTION_FAST)
            settings.fast = true;
        else if (option == OPTION_THREADS)
            settings.threads = options_integer(&options, 1, WORKERS_MAX);
        else if (option == OPTION_DATA)
            options_keep(&options, &data);
        else if (option == OPTION_HOME)
            options_keep(&options, &home);
        else if (input)
            options_fail(&options, "give one map at a time");
        else
            input = options.value;
    }
    if (!input || !output)
        options_fail(&options, "give a map, and -o with the level to write");

    report_t report = {0};
    places_t places;
    bool done = false;
    if (path_ends_with(output, ZIP_ENDING)) {
        settings.fast = true; /* a zip holds the map itself */
        done = places_find_data(&places, data, &report) && places_find_home(&places, home, &report);
        places.cache[0] = 0; /* or the compiler's warnings would not be given again */
        done = done && parcel_pack(input, output, &places, &settings, &report);
    } else {
        /* A level can be compiled with no data at hand; then its names are not checked. */
        bool has_data =
            places_find_data(&places, data, data ? &report : &(report_t){.quiet = true});
        buffer_t lvl = {0}, twins = {0};
        if (has_data)
            (void)loaded_level_read_twins(&settings, &twins, &places, &report);
        done = report.errors == 0 && compile_file(input, &settings, &lvl, &report) &&
               write_level(output, &lvl, input, has_data ? &places : NULL, &report);
        buffer_free(&lvl);
        buffer_free(&twins);
    }
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}
