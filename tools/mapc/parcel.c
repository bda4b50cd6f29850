#include "mapc/parcel.h"

#include "base/zip_writer.h"
#include "content/card.h"
#include "content/input_files.h"
#include "content/tuning_layers.h"
#include "mapc/try.h"
#include "play/missing.h"
#include "save/ghosts.h"

#include <string.h>

typedef struct {
    char path[FILE_MAX_PATH];
    char name[FILE_MAX_PATH]; /* in the level's folder in the zip */
} item_t;

typedef struct {
    const loaded_level_t *loaded;
    const places_t *places;
    char stem[FILE_MAX_PATH];
    buffer_t items;
    report_t *report;
} parcel_t;

static void add_as(parcel_t *parcel, const char *path, const char *name)
{
    item_t item;
    for (size_t i = 0; i < BUFFER_COUNT(parcel->items, item_t); i++)
        if (strcmp(BUFFER_ITEMS(parcel->items, item_t)[i].path, path) == 0)
            return;
    if (file_path(item.path, "%s", path) && file_path(item.name, "%s/%s", parcel->stem, name))
        buffer_put(&parcel->items, &item, sizeof item);
    else
        report_error(parcel->report, path, 0, "this file's name is too long");
}

/* `path` starts with the level's folder. */
static void add(parcel_t *parcel, const char *path)
{
    add_as(parcel, path, path + strlen(parcel->loaded->folder) + 1);
}

static void add_beside(parcel_t *parcel, const char *ending)
{
    char path[FILE_MAX_PATH];
    if (listing_find_beside(path, &parcel->loaded->listing, ending))
        add(parcel, path);
}

/* What the game ships with is left out. */
static void add_need(void *context, need_kind_t kind, const char *name)
{
    parcel_t *parcel = context;
    char path[FILE_MAX_PATH];
    if (needs_find(path, (const char *[]){parcel->loaded->folder, NULL}, kind, name))
        add(parcel, path);
}

static bool find_own_best(char path[FILE_MAX_PATH], const parcel_t *parcel, const terms_t *terms)
{
    char folder[FILE_MAX_PATH];
    buffer_t runs = {0};
    if (parcel->places->saves[0] &&
        file_path(folder, "%s/" GHOSTS_OWN_FOLDER, parcel->places->saves))
        rivals_list(&runs, folder, terms, &(report_t){.quiet = true});
    const rival_t *best = rivals_pick(&runs, "");
    bool found =
        best && best->fairness == RIVAL_IS_FAIR && file_path(path, "%s/%s", folder, best->file);
    buffer_free(&runs);
    return found;
}

static void add_gold_run(parcel_t *parcel)
{
    const loaded_level_t *loaded = parcel->loaded;
    const terms_t terms = {&loaded->listing, loaded->hash, tuning_league(&loaded->tuning)};
    char path[FILE_MAX_PATH], name[FILE_MAX_PATH];
    run_t run;
    if (!file_path(name, "%s.run", parcel->stem))
        return;
    if (!card_run_path(path, &loaded->listing, parcel->places) &&
        !find_own_best(path, parcel, &terms)) {
        report_warning(parcel->report, loaded->listing.path, 0,
                       "it has no gold run; finish this version of it in the game, or put %s "
                       "beside it",
                       name);
    } else if (run_load(&run, path, parcel->report)) {
        if (rival_fairness(&run, &terms) != RIVAL_IS_FAIR || !(run.flags & RUN_FINISHED))
            report_warning(parcel->report, path, 0,
                           "it is not a finished run of this version of the level and its tuning; "
                           "record it again, or remove it to pack your own best");
        add_as(parcel, path, name);
        run_free(&run);
    }
}

static void gather(parcel_t *parcel)
{
    const loaded_level_t *loaded = parcel->loaded;
    char path[FILE_MAX_PATH];
    card_t card;
    path_stem(parcel->stem, loaded->listing.path);
    add_as(parcel, loaded->listing.path, path_name(loaded->listing.path));
    (void)card_load(&card, &loaded->listing, parcel->places, parcel->report);
    add_beside(parcel, CARD_ENDING);
    add_beside(parcel, LEVEL_TUNING_ENDING);
    if (folder_find(path, loaded->folder, MATERIALS_FILE))
        add(parcel, path);
    for (need_kind_t kind = NEED_TEXTURE; kind <= NEED_MUSIC; kind++)
        needs_visit(&loaded->level, kind, add_need, parcel);
    (void)try_level(&loaded->level, loaded->listing.path, parcel->places, parcel->report);
    missing_report_stray_tuning(loaded, parcel->report);
    add_gold_run(parcel);
    if (parcel->items.failed)
        report_error(parcel->report, loaded->listing.path, 0, "there is not enough memory");
}

static bool write_zip(const parcel_t *parcel, const char *path)
{
    const item_t *items = BUFFER_ITEMS(parcel->items, item_t);
    zip_writer_t writer = zip_writer_open(path, parcel->report);
    for (size_t i = 0; i < BUFFER_COUNT(parcel->items, item_t); i++)
        zip_writer_add(&writer, items[i].path, items[i].name);
    return zip_writer_close(&writer);
}

bool parcel_pack(const char *level, const char *zip, const places_t *places,
                 const compile_options_t *options, report_t *report)
{
    listing_t listing;
    loaded_level_t *loaded = catalogue_find(&listing, places, level, report)
                                 ? loaded_level_open(&listing, places, options, report)
                                 : NULL;
    if (!loaded)
        return false;
    parcel_t parcel = {.loaded = loaded, .places = places, .report = report};
    gather(&parcel);
    bool packed = report->errors == 0 && write_zip(&parcel, zip);
    const size_t count = BUFFER_COUNT(parcel.items, item_t);
    for (size_t i = 0; packed && i < count; i++)
        printf("  %s\n", BUFFER_ITEMS(parcel.items, item_t)[i].name);
    if (packed)
        printf("%s: files=%zu\n", zip, count);
    buffer_free(&parcel.items);
    loaded_level_free(loaded);
    return packed;
}
