#include "content/input_files.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>

#define RUN_MAX_FILE_BYTES (16 * MEBIBYTE)

bool run_load(run_t *run, const char *path, report_t *report)
{
    buffer_t file = {0};
    if (!file_read(path, RUN_MAX_FILE_BYTES, &file, report))
        return false;
    bool opened = run_open(run, path, file.data, file.size, report);
    buffer_free(&file);
    return opened;
}

loaded_level_t *run_load_with_level(run_t *run, const char *path, const char *level,
                                    const places_t *places, report_t *report)
{
    listing_t listing;
    if (!run_load(run, path, report))
        return NULL;
    const bool found = level ? catalogue_find(&listing, places, level, report)
                             : catalogue_find_for_run(&listing, places, run->level, path, report);
    loaded_level_t *loaded =
        found ? loaded_level_open(&listing, places, &(compile_options_t){.fast = true}, report)
              : NULL;
    if (!loaded)
        run_free(run);
    return loaded;
}

bool run_save(const run_t *run, const char *path, report_t *report)
{
    buffer_t file = {0};
    run_write(run, &file);
    bool saved = file.failed
                     ? report_error(report, path, 0, "there is not enough memory to save it")
                     : file_write(path, file.data, file.size, report);
    buffer_free(&file);
    return saved;
}

bool script_load(script_t *script, const char *path, report_t *report)
{
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "stdin" : path;
    buffer_t text = {0};
    if (piped ? !file_read_stream(stdin, name, SCRIPT_MAX_BYTES, &text, report)
              : !file_read(path, SCRIPT_MAX_BYTES, &text, report))
        return false;
    bool parsed = text_clean(&text, name, report) &&
                  script_parse(script, name, (const char *)text.data, report);
    buffer_free(&text);
    return parsed;
}
