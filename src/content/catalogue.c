#include "content/catalogue.h"

#include "base/checksum.h"
#include "base/name.h"
#include "base/zip.h"
#include "content/pieces.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    ENDING_LENGTH = sizeof ".map" - 1,
    LONGEST_ID = 160, /* so that it fits in the names of files, with their endings */
};

typedef struct {
    catalogue_t *catalogue;
    const char *folder;
    bool shipped;
    int depth;
    const char *subfolder; /* the way from the folder of levels, or NULL */
} scan_t;

static bool is_level_file(const char *name)
{
    return path_ends_with(name, ".map") || path_ends_with(name, ".lvl");
}

static int stem_length(const char *name)
{
    return (int)strlen(name) - (is_level_file(name) ? ENDING_LENGTH : 0);
}

static void mark_id(listing_t *listing, uint32_t mark)
{
    (void)snprintf(listing->id, sizeof listing->id, "%.*s@%08" PRIx32, LONGEST_ID,
                   path_name(listing->path), mark);
}

static bool list_file(listing_t *listing, const char *path, bool shipped, const char *subfolder)
{
    const char *name = path_name(path);
    *listing = (listing_t){.shipped = shipped};
    if (!file_path(listing->path, "%s", path))
        return false;
    int length =
        snprintf(listing->name, sizeof listing->name, "%s%s%.*s", subfolder ? subfolder : "",
                 subfolder ? "/" : "", shipped ? stem_length(name) : (int)strlen(name), name);
    memcpy(listing->id, listing->name, sizeof listing->id);
    if (length > LONGEST_ID)
        mark_id(listing, checksum_crc32(listing->name, strlen(listing->name)));
    return true;
}

listing_t listing_of_seed(const seed_t *seed, const places_t *places)
{
    listing_t listing = {.shipped = true, .seed = *seed};
    seed_name(seed, listing.name);
    seed_id(seed, listing.id);
    (void)file_path(listing.path, "%s/" PIECES_FOLDER "/%s", places->data, listing.id);
    return listing;
}

static bool find_seeded(listing_t *listing, const places_t *places, const char *name,
                        report_t *report)
{
    seed_t seed;
    if (!seed_parse(&seed, name, date_today(), report))
        return false;
    *listing = listing_of_seed(&seed, places);
    return true;
}

static bool find_beside(char path[FILE_MAX_PATH], const char *level, const char *ending)
{
    char folder[FILE_MAX_PATH], stem[FILE_MAX_PATH];
    path_folder(folder, level);
    path_stem(stem, level);
    return folder_find_ending(path, folder, stem, (const char *[]){ending, NULL});
}

bool listing_find_beside(char path[FILE_MAX_PATH], const listing_t *listing, const char *ending)
{
    return find_beside(path, listing->path, ending);
}

static bool has_better_twin(const char *path, bool shipped)
{
    const char *better = shipped ? ".lvl" : ".map";
    char twin[FILE_MAX_PATH];
    return !path_ends_with(path, better) && find_beside(twin, path, better);
}

static void visit(void *context, const char *name);

static void scan_folder(const scan_t *outer, const char *path, const char *subfolder)
{
    catalogue_t *catalogue = outer->catalogue;
    const int count_before = catalogue->count, errors_before = catalogue->faults.errors;
    const bool is_zip = path_ends_with(path, ZIP_ENDING) && zip_in_path(path) == strlen(path);
    if (is_zip && !zip_check(path, &catalogue->faults))
        return;
    folder_list(path, visit,
                &(scan_t){catalogue, path, .depth = outer->depth + 1, .subfolder = subfolder});
    if (is_zip && catalogue->count == count_before && catalogue->faults.errors == errors_before &&
        !catalogue->is_full)
        report_error(&catalogue->faults, path, 0, "it has no .map or .lvl file in it");
}

static void add_listing(const scan_t *scan, const char *path)
{
    catalogue_t *catalogue = scan->catalogue;
    listing_t listing;
    if (catalogue->count == CATALOGUE_MAX) {
        catalogue->is_full = true;
        report_error(&catalogue->faults, scan->folder, 0,
                     "only %d levels are listed; move some out of this folder", CATALOGUE_MAX);
    } else if (list_file(&listing, path, scan->shipped, scan->subfolder)) {
        buffer_put(&catalogue->memory, &listing, sizeof listing);
        catalogue->count = (int)BUFFER_COUNT(catalogue->memory, listing_t);
    }
}

/* TrenchBroom keeps its backups in `autosave`. */
static void visit(void *context, const char *name)
{
    const scan_t *scan = context;
    char path[FILE_MAX_PATH], way[FILE_MAX_PATH];
    if (scan->catalogue->is_full || !file_path(path, "%s/%s", scan->folder, name))
        return;
    if (folder_exists(path) || (path_ends_with(name, ZIP_ENDING) && !zip_in_path(scan->folder))) {
        if (!scan->shipped && scan->depth < CATALOGUE_MAX_DEPTH && strcmp(name, "autosave") != 0 &&
            file_path(way, "%s%s%s", scan->subfolder ? scan->subfolder : "",
                      scan->subfolder ? "/" : "", name))
            scan_folder(scan, path, way);
    } else if (is_level_file(name) && !has_better_twin(path, scan->shipped)) {
        add_listing(scan, path);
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
    int order = rank(a) != rank(b) ? rank(a) - rank(b) : name_compare(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

static bool are_namesakes(const listing_t *a, const listing_t *b)
{
    return strcmp(path_name(a->name), path_name(b->name)) == 0;
}

static listing_t *put_in_order(catalogue_t *catalogue)
{
    listing_t *listings = BUFFER_ITEMS(catalogue->memory, listing_t);
    catalogue->listings = listings;
    if (catalogue->count > 0)
        qsort(listings, (size_t)catalogue->count, sizeof(listing_t), compare);
    return listings;
}

void catalogue_scan(catalogue_t *catalogue, const places_t *places)
{
    catalogue_free(catalogue);
    catalogue->faults.quiet = true;
    char shipped[FILE_MAX_PATH];
    if (file_path(shipped, "%s/levels", places->data))
        folder_list(shipped, visit, &(scan_t){catalogue, shipped, .shipped = true});
    if (places->levels[0])
        folder_list(places->levels, visit, &(scan_t){catalogue, places->levels, .depth = 0});
    listing_t *listings = put_in_order(catalogue);
    for (int i = 0; i < catalogue->count; i++)
        for (int j = 0; strchr(listings[i].name, '/') && j < catalogue->count; j++)
            if (i != j && are_namesakes(&listings[i], &listings[j]))
                listings[i].has_namesake = listings[j].has_namesake = true;
}

void catalogue_free(catalogue_t *catalogue)
{
    buffer_free(&catalogue->memory);
    *catalogue = (catalogue_t){0};
}

/* 0 for no match. A whole name is best, then a stem, then either without the folders. */
static int match_strength(const char *listed, const char *name)
{
    for (int strength = 4; strength > 0; strength -= 2) {
        char stems[2][FILE_MAX_PATH];
        if (name_is_same(listed, name))
            return strength;
        if (file_path(stems[0], "%.*s", stem_length(listed), listed) &&
            file_path(stems[1], "%.*s", stem_length(name), name) &&
            name_is_same(stems[0], stems[1]))
            return strength - 1;
        listed = path_name(listed);
    }
    return 0;
}

bool catalogue_find_listed(listing_t *listing, const places_t *places, const char *name)
{
    if (seed_is_meant(name) && !is_level_file(name))
        return find_seeded(listing, places, name, &(report_t){.quiet = true});
    catalogue_t catalogue = {0};
    catalogue_scan(&catalogue, places);
    int strongest = 0;
    for (int i = 0; i < catalogue.count; i++) {
        int strength = match_strength(catalogue.listings[i].name, name);
        if (strength > strongest) {
            strongest = strength;
            *listing = catalogue.listings[i];
        }
    }
    catalogue_free(&catalogue);
    return strongest > 0;
}

/* A file in the player's folder is the same level as it is in the list. Any other is known by the
 * folder that it is in. */
static bool find_file(listing_t *listing, const places_t *places, const char *path)
{
    if (!list_file(listing, path, false, NULL))
        return false;
    uint32_t folder = folder_identity(path);
    mark_id(listing, folder);
    catalogue_t catalogue = {0};
    catalogue_scan(&catalogue, places);
    for (int i = 0; i < catalogue.count; i++) {
        const listing_t *listed = &catalogue.listings[i];
        if (!are_namesakes(listed, listing))
            continue;
        listing->has_namesake = true;
        if (folder_identity(listed->path) == folder) {
            *listing = *listed;
            (void)file_path(listing->path, "%s", path);
            break;
        }
    }
    catalogue_free(&catalogue);
    return true;
}

/* Of several levels, it takes the first. */
static bool find_in_zip(listing_t *listing, const places_t *places, const char *zip,
                        report_t *report)
{
    catalogue_t inside = {.faults.quiet = report->quiet};
    scan_folder(&(scan_t){.catalogue = &inside}, zip, NULL);
    (void)put_in_order(&inside);
    bool found = inside.count > 0 && find_file(listing, places, inside.listings[0].path);
    report_add(report, &inside.faults);
    catalogue_free(&inside);
    return found;
}

bool catalogue_find(listing_t *listing, const places_t *places, const char *level, report_t *report)
{
    if (path_ends_with(level, ZIP_ENDING))
        return find_in_zip(listing, places, level, report);
    if (is_level_file(level))
        return find_file(listing, places, level) ||
               report_error(report, level, 0, "this file's name is too long");
    if (seed_is_meant(level))
        return find_seeded(listing, places, level, report);
    return catalogue_find_listed(listing, places, level) ||
           report_error(report, level, 0,
                        "there is no such level; give a .map, .lvl or .zip file, a name from "
                        "handhold-sim --list-levels, daily, weekly, race:CODE or tower:CODE");
}

bool catalogue_find_for_run(listing_t *listing, const places_t *places, const char *name,
                            const char *run_path, report_t *report)
{
    if (seed_is_meant(name) && !is_level_file(name))
        return find_seeded(listing, places, name, report);
    char folder[FILE_MAX_PATH];
    char beside[FILE_MAX_PATH];
    const char *file = path_name(name);
    path_folder(folder, run_path);
    char stem[FILE_MAX_PATH];
    path_stem(stem, file);
    const char *const endings[] = {file + stem_length(file), ".map", ".lvl", ZIP_ENDING, NULL};
    if (is_level_file(file) && folder_find_ending(beside, folder, stem, endings))
        return catalogue_find(listing, places, beside, report);
    if (is_level_file(file) && file_exists(file))
        return find_file(listing, places, file);
    return catalogue_find_listed(listing, places, name) ||
           catalogue_find_listed(listing, places, file) ||
           report_error(report, run_path, 0,
                        "its level '%s' was not found; put it beside the run, or give it as LEVEL",
                        name);
}
