#include "game/catalogue.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    ENDING_LENGTH = sizeof ".map" - 1,
    MAX_LISTINGS = 1000,
};

typedef struct {
    catalogue_t *catalogue;
    const char *folder;
    bool shipped;
    bool look_deeper;
} scan_t;

static bool is_level_file(const char *name)
{
    return path_ends_with(name, ".map") || path_ends_with(name, ".lvl");
}

static int stem_length(const char *name)
{
    return (int)strlen(name) - (is_level_file(name) ? ENDING_LENGTH : 0);
}

static bool list_file(listing_t *listing, const char *path, bool shipped)
{
    const char *name = path_name(path);
    listing->shipped = shipped;
    (void)snprintf(listing->name, sizeof listing->name, "%.*s",
                   shipped ? stem_length(name) : (int)strlen(name), name);
    return file_path(listing->path, "%s", path);
}

static bool has_better_twin(const char *path, bool shipped)
{
    const char *better = shipped ? ".lvl" : ".map";
    char twin[FILE_MAX_PATH];
    return !path_ends_with(path, better) &&
           file_path(twin, "%.*s%s", stem_length(path), path, better) && file_exists(twin);
}

static void visit(void *context, const char *name)
{
    const scan_t *scan = context;
    buffer_t *memory = &scan->catalogue->memory;
    char path[FILE_MAX_PATH];
    listing_t listing = {0};
    if (!file_path(path, "%s/%s", scan->folder, name) ||
        memory->size / sizeof listing == MAX_LISTINGS)
        return;
    if (folder_exists(path)) {
        /* TrenchBroom keeps its backups in `autosave`. */
        if (scan->look_deeper && strcmp(name, "autosave") != 0)
            folder_list(path, visit, &(scan_t){.catalogue = scan->catalogue, .folder = path});
    } else if (is_level_file(name) && !has_better_twin(path, scan->shipped) &&
               list_file(&listing, path, scan->shipped)) {
        buffer_put(memory, &listing, sizeof listing);
    }
}

static int rank(const listing_t *listing)
{
    return listing->shipped ? strcmp(listing->name, FIRST_LEVEL) != 0 : 2;
}

static int compare(const void *first, const void *second)
{
    const listing_t *a = first;
    const listing_t *b = second;
    int order = rank(a) != rank(b) ? rank(a) - rank(b) : strcasecmp(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

void catalogue_scan(catalogue_t *catalogue, const places_t *places)
{
    catalogue_free(catalogue);
    char shipped[FILE_MAX_PATH];
    if (file_path(shipped, "%s/levels", places->data))
        folder_list(shipped, visit, &(scan_t){catalogue, shipped, .shipped = true});
    if (places->levels[0])
        folder_list(places->levels, visit,
                    &(scan_t){catalogue, places->levels, .look_deeper = true});

    void *listings = catalogue->memory.data;
    catalogue->listings = listings;
    catalogue->count = (int)(catalogue->memory.size / sizeof(listing_t));
    if (catalogue->count > 0)
        qsort(listings, (size_t)catalogue->count, sizeof(listing_t), compare);
}

void catalogue_free(catalogue_t *catalogue)
{
    buffer_free(&catalogue->memory);
    *catalogue = (catalogue_t){0};
}

/* A whole name first, and then any level with the same stem. */
bool catalogue_find_listed(listing_t *listing, const places_t *places, const char *name)
{
    catalogue_t catalogue = {0};
    catalogue_scan(&catalogue, places);
    const listing_t *found = NULL;
    for (int i = 0; i < catalogue.count; i++) {
        const listing_t *candidate = &catalogue.listings[i];
        if (strcasecmp(candidate->name, name) == 0) {
            found = candidate;
            break;
        }
        if (!found && stem_length(candidate->name) == stem_length(name) &&
            strncasecmp(candidate->name, name, (size_t)stem_length(name)) == 0)
            found = candidate;
    }
    if (found)
        *listing = *found;
    catalogue_free(&catalogue);
    return found != NULL;
}

bool catalogue_find(listing_t *listing, const places_t *places, const char *level, report_t *report)
{
    if (is_level_file(level))
        return list_file(listing, level, false) ||
               report_error(report, level, 0, "this file's name is too long");
    return catalogue_find_listed(listing, places, level) ||
           report_error(report, level, 0,
                        "there is no such level; give a .map file, a .lvl file, or a name from "
                        "handhold-sim --list-levels");
}

bool catalogue_find_for_run(listing_t *listing, const places_t *places, const char *name,
                            const char *run_path, report_t *report)
{
    char folder[FILE_MAX_PATH];
    char beside[FILE_MAX_PATH];
    path_folder(folder, run_path);
    if (is_level_file(name) && file_path(beside, "%s/%s", folder, name) && file_exists(beside))
        return list_file(listing, beside, false);
    if (is_level_file(name) && file_exists(name))
        return list_file(listing, name, false);
    return catalogue_find_listed(listing, places, name) ||
           report_error(report, run_path, 0,
                        "its level '%s' was not found; put it beside the run, or give it as LEVEL",
                        name);
}
