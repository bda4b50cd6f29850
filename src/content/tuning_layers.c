#include "content/tuning_layers.h"

#include <stdio.h>

bool tuning_read_shipped(tuning_t *tuning, const places_t *places, report_t *report)
{
    char path[FILE_MAX_PATH];
    *tuning = tuning_default();
    (void)file_path(path, "%s/" TUNING_FILE, places->data);
    return config_load(&tuning_table, tuning, path, report);
}

bool tuning_read_request(tuning_t *tuning, const tuning_request_t *request, report_t *report)
{
    bool good = !request->file || config_load(&tuning_table, tuning, request->file, report);
    for (int i = 0; i < request->set_count; i++)
        good &= config_set(&tuning_table, tuning, request->sets[i], report);
    return good;
}

bool tuning_read_level(tuning_t *tuning, const listing_t *listing, report_t *report)
{
    char path[FILE_MAX_PATH];
    return listing->shipped || !listing_find_beside(path, listing, LEVEL_TUNING_ENDING) ||
           config_load(&tuning_table, tuning, path, report);
}

tuning_t tuning_over_level(const tuning_t *own, const tuning_t *level)
{
    tuning_t tuning = *level;
    for (size_t i = 0; i < tuning_table.count; i++)
        if (config_get(&tuning_table.keys[i], own) != tuning_table.keys[i].initial)
            config_copy(&tuning_table.keys[i], &tuning, own);
    return tuning;
}

static bool own_path(char path[FILE_MAX_PATH], const places_t *places)
{
    return places->settings[0] && file_path(path, "%s/" TUNING_FILE, places->settings);
}

bool tuning_read_all(tuning_t *tuning, const places_t *places, const tuning_request_t *request,
                     report_t *report)
{
    char own[FILE_MAX_PATH];
    bool good = tuning_read_shipped(tuning, places, report);
    if (own_path(own, places) && file_exists(own))
        good &= config_load(&tuning_table, tuning, own, report);
    return tuning_read_request(tuning, request, report) && good;
}

/* The file may have been written by hand, or hold lines that could not be read. */
static bool keep_old_copy(const char *path, report_t *report)
{
    char copy[FILE_MAX_PATH];
    buffer_t old = {0};
    if (!file_exists(path))
        return true;
    bool kept = file_path(copy, "%s.old", path) && file_read(path, MEBIBYTE, &old, report) &&
                file_write(copy, old.data, old.size, report);
    buffer_free(&old);
    return kept;
}

bool tuning_save(const tuning_t *tuning, const places_t *places, char path[FILE_MAX_PATH],
                 report_t *report)
{
    if (!own_path(path, places))
        return report_error(report, TUNING_FILE, 0, "there is no folder to save it in; use --home");
    tuning_t shipped;
    (void)tuning_read_shipped(&shipped, places, &(report_t){.quiet = true});
    buffer_t text = {0};
    buffer_printf(&text, "; Changes to the shipped tuning. Delete this file to undo them.\n");
    config_print_changes(&tuning_table, tuning, &shipped, &text);
    bool saved = text.failed
                     ? report_error(report, path, 0, "there is not enough memory to save it")
                     : folder_make(places->settings, report) && keep_old_copy(path, report) &&
                           file_write(path, text.data, text.size, report);
    buffer_free(&text);
    return saved;
}
