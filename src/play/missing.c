#include "play/missing.h"

#include "config/value.h"
#include "content/tuning_layers.h"
#include "input/glyphs.h"
#include "render/image.h"

#include <strings.h>

typedef struct {
    const char *const *folders;
    need_kind_t kind;
    const char *first; /* that is missing */
    int count;
    char nearest[FILE_MAX_PATH];
    int distance;
} search_t;

static bool is_button(const char *name)
{
    int i = 0;
    while (glyphs_hint_name(i) && strcasecmp(glyphs_hint_name(i), name) != 0)
        i++;
    return glyphs_hint_name(i);
}

static void check_name(void *context, need_kind_t kind, const char *name)
{
    search_t *search = context;
    char path[FILE_MAX_PATH];
    bool exists =
        kind == NEED_BUTTON ? is_button(name) : needs_find(path, search->folders, kind, name);
    if (!exists && search->count++ == 0)
        search->first = name;
}

static void consider(search_t *search, const char *name)
{
    int distance = value_spelling_distance(path_name(search->first), name);
    if (distance < search->distance ||
        (distance == search->distance && strcasecmp(name, search->nearest) < 0)) {
        search->distance = distance;
        (void)file_path(search->nearest, "%s", name);
    }
}

static void consider_file(void *context, const char *name)
{
    search_t *search = context;
    char stem[FILE_MAX_PATH];
    path_stem(stem, name);
    if (search->kind == NEED_MUSIC ? path_ends_with(name, ".ini") : image_has_ending(name))
        consider(search, stem);
}

static void find_nearest(search_t *search)
{
    char path[FILE_MAX_PATH];
    const char *subfolder = needs_subfolder(search->kind);
    for (int i = 0; !subfolder && glyphs_hint_name(i); i++)
        consider(search, glyphs_hint_name(i));
    for (const char *const *folder = search->folders; subfolder && *folder; folder++) {
        if (folder_find(path, *folder, subfolder))
            folder_list(path, consider_file, search);
        if (search->kind != NEED_MUSIC)
            folder_list(*folder, consider_file, search);
    }
}

void missing_report(const level_t *level, const char *path, const places_t *places,
                    report_t *report)
{
    static const char *const words[NEED_KIND_COUNT] = {"texture", "sky", "music", "button"};
    char folder[FILE_MAX_PATH];
    path_folder(folder, path);
    for (need_kind_t kind = 0; kind < NEED_KIND_COUNT; kind++) {
        search_t search = {(const char *[]){folder, places->data, NULL}, kind,
                           .distance = INT32_MAX};
        needs_visit(level, kind, check_name, &search);
        if (search.count == 0)
            continue;
        find_nearest(&search);
        char others[FILE_MAX_PATH] = "", nearest[FILE_MAX_PATH] = "";
        if (search.count > 1)
            (void)file_path(others, ". %d more %s missing", search.count - 1,
                            search.count == 2 ? "is" : "are");
        if (search.nearest[0])
            (void)file_path(nearest, "; the nearest is `%s`", search.nearest);
        report_warning(report, path, 0, "there is no %s `%.64s`%s%s", words[kind], search.first,
                       nearest, others);
    }
}

void missing_report_stray_tuning(const loaded_level_t *loaded, report_t *report)
{
    char path[FILE_MAX_PATH], stem[FILE_MAX_PATH];
    path_stem(stem, loaded->listing.path);
    if (!listing_find_beside(path, &loaded->listing, LEVEL_TUNING_ENDING) &&
        folder_find(path, loaded->folder, TUNING_FILE))
        report_warning(report, path, 0,
                       "it is not read; for the level, name it %s" LEVEL_TUNING_ENDING, stem);
}
