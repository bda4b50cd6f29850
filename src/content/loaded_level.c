#include "content/loaded_level.h"

#include "base/checksum.h"
#include "base/text.h"
#include "content/seeded_level.h"
#include "content/tuning_layers.h"
#include "sim/race.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A cache entry is a word that stands for the map, the twins and the compiler, then the .lvl image,
 * which has its own version and checksum. Each map has one entry, so edits do not pile up. */
enum {
    CACHE_KEY_BYTES = 4,
};

typedef struct {
    char path[FILE_MAX_PATH]; /* empty if there is no cache */
    uint32_t key;
} cache_entry_t;

static cache_entry_t cache_entry(const places_t *places, const char *map, const buffer_t *text,
                                 const buffer_t *twins)
{
    cache_entry_t entry = {.key =
                               hash_word(checksum_crc32(text->data, text->size), COMPILE_REVISION)};
    entry.key = hash_bytes(entry.key, twins->data, twins->size);
    if (!places->cache[0] || !file_path(entry.path, "%s/%.64s-%08" PRIx32 ".cache", places->cache,
                                        path_name(map), checksum_crc32(map, strlen(map))))
        entry.path[0] = 0;
    return entry;
}

static bool open_cached(level_t *level, const cache_entry_t *entry)
{
    report_t unheard = {.quiet = true};
    buffer_t file = {0};
    if (!entry->path[0] || !file_read(entry->path, LEVEL_MAX_FILE_BYTES, &file, &unheard))
        return false;
    bool opened = file.size > CACHE_KEY_BYTES && bytes_load_u32(file.data) == entry->key &&
                  level_open(level, entry->path, file.data + CACHE_KEY_BYTES,
                             file.size - CACHE_KEY_BYTES, &unheard);
    buffer_free(&file);
    return opened;
}

static void store_cached(const buffer_t *image, const cache_entry_t *entry, const places_t *places,
                         report_t *report)
{
    report_t failure = {.quiet = true};
    buffer_t file = {0};
    buffer_put_u32(&file, entry->key);
    buffer_put(&file, image->data, image->size);
    if (!file.failed && !(folder_make(places->cache, &failure) &&
                          file_write(entry->path, file.data, file.size, &failure)))
        report_warning(report, places->cache, 0, "the level will be compiled again next time: %s",
                       failure.first_error);
    buffer_free(&file);
}

bool loaded_level_read_twins(compile_options_t *options, buffer_t *twins, const places_t *places,
                             report_t *report)
{
    char path[FILE_MAX_PATH];
    if (!file_path(path, "%s/" TWINS_FILE, places->data) || !twins_load(twins, path, report))
        return false;
    options->twins = BUFFER_ITEMS(*twins, twin_t);
    options->twin_count = BUFFER_COUNT(*twins, twin_t);
    return true;
}

static bool open_map(loaded_level_t *loaded, const places_t *places,
                     const compile_options_t *options, report_t *report)
{
    const char *path = loaded->listing.path;
    buffer_t text = {0};
    if (!text_read(path, COMPILE_MAX_MAP_BYTES, &text, report))
        return false;
    buffer_t twins = {0};
    compile_options_t with_twins = *options;
    (void)loaded_level_read_twins(&with_twins, &twins, places, report);
    cache_entry_t entry = cache_entry(places, path, &text, &twins);
    bool opened = open_cached(&loaded->level, &entry);
    buffer_t image = {0};
    if (!opened && compile_text(path, (const char *)text.data, &with_twins, &image, report)) {
        opened = level_open(&loaded->level, path, image.data, image.size, report);
        loaded->unlit = options->fast;
        if (opened && entry.path[0] && !options->fast)
            store_cached(&image, &entry, places, report);
        buffer_free(&image);
    }
    buffer_free(&twins);
    buffer_free(&text);
    return opened;
}

static bool open_level(loaded_level_t *loaded, const places_t *places,
                       const compile_options_t *options, report_t *report)
{
    const listing_t *listing = &loaded->listing;
    if (listing_is_seeded(listing))
        return seeded_level_build(&loaded->level, &listing->seed, places, report);
    return path_ends_with(listing->path, ".map")
               ? open_map(loaded, places, options, report)
               : level_load(&loaded->level, listing->path, report);
}

static bool read_materials(materials_t *materials, const loaded_level_t *loaded,
                           const places_t *places, report_t *report)
{
    char path[FILE_MAX_PATH];
    materials->count = 0;
    bool good = file_path(path, "%s/" MATERIALS_FILE, places->data) &&
                materials_load(materials, path, report);
    if (folder_find(path, loaded->folder, MATERIALS_FILE))
        good &= materials_load(materials, path, report);
    return good;
}

static void apply_rules(loaded_level_t *loaded)
{
    level_t *level = &loaded->level;
    /* A level that was compiled before there were such surfaces plays as it did. */
    const uint32_t unknown = level->version == 1 ? SURFACE_BOUNCE | SURFACE_KILL : 0;
    for (uint32_t i = 0; i < level->textures.count; i++)
        level->texture_flags[i] =
            (surface_flags_t)(materials_find(&loaded->materials, level_texture_name(level, i))
                                  .flags &
                              ~unknown);
    loaded->hash = level_play_hash(level);
}

loaded_level_t *loaded_level_open(const listing_t *listing, const places_t *places,
                                  const compile_options_t *options, report_t *report)
{
    loaded_level_t *loaded = calloc(1, sizeof *loaded);
    if (!loaded) {
        report_error(report, listing->path, 0, "there is not enough memory to load it");
        return NULL;
    }
    loaded->listing = *listing;
    path_folder(loaded->folder, listing->path);
    if (!open_level(loaded, places, options, report)) {
        free(loaded);
        return NULL;
    }
    (void)read_materials(&loaded->materials, loaded, places, report);
    loaded->tuning = tuning_default();
    (void)tuning_read_level(&loaded->tuning, listing, report);
    apply_rules(loaded);
    race_check_level(&loaded->level, listing->path, report);
    return loaded;
}

loaded_level_t *loaded_level_make(const char *name, const char *map, const places_t *places,
                                  report_t *report)
{
    loaded_level_t *loaded = calloc(1, sizeof *loaded);
    buffer_t image = {0};
    bool opened =
        loaded &&
        compile_text(name, map, &(compile_options_t){.fast = true, .threads = 1}, &image, report) &&
        level_open(&loaded->level, name, image.data, image.size, report);
    buffer_free(&image);
    if (!opened) {
        free(loaded);
        return NULL;
    }
    memcpy(loaded->folder, places->data, sizeof loaded->folder);
    (void)read_materials(&loaded->materials, loaded, places, report);
    loaded->tuning = tuning_default();
    apply_rules(loaded);
    return loaded;
}

void loaded_level_free(loaded_level_t *loaded)
{
    if (!loaded)
        return;
    level_close(&loaded->level);
    songs_free(&loaded->songs);
    free(loaded);
}

void loaded_level_read_songs(loaded_level_t *loaded, const places_t *places, report_t *report)
{
    /* Each entity has the world's ambience, unless it is a zone with one of its own. */
    const level_t *level = &loaded->level;
    for (uint32_t i = 0; i < level->entities.count; i++)
        songs_add(&loaded->songs, level_string(level, level->entities.items[i].ambience.music),
                  loaded->listing.path, places, report);
}

bool loaded_level_reload_rules(loaded_level_t *loaded, const places_t *places, report_t *report)
{
    materials_t materials = {0};
    tuning_t tuning = tuning_default();
    if (!read_materials(&materials, loaded, places, report) ||
        !tuning_read_level(&tuning, &loaded->listing, report))
        return false;
    loaded->materials = materials;
    loaded->tuning = tuning;
    apply_rules(loaded);
    return true;
}
