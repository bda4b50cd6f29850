#include "content/watch.h"

#include "base/checksum.h"
#include "base/zip.h"
#include "content/card.h"
#include "content/needs.h"
#include "content/tuning_layers.h"
#include "render/image.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOOK_TICKS = 12, /* from one look to the next */
    LEISURELY_LOOK_TICKS = TICKS_PER_SECOND,
    LOOKS_A_PICTURE_LOOK = 3, /* there are many pictures */
};

/* How a path is looked at. */
typedef enum {
    LOOK_AT_FILE = 'f',
    LOOK_IN_ANY_CASE = 'c',
    LOOK_FOR_PICTURES = 'p', /* it is a folder, where pictures may come and go */
} manner_t;

typedef struct {
    buffer_t paths; /* one C string after another, each with its manner first */
    uint32_t read;  /* their stamp as they were last read */
    uint32_t seen;  /* at the last look */
    bool has_settled;
} watched_t;

struct watch {
    const places_t *places;
    const char *tuning_file;
    bool is_close;
    int32_t ticks; /* since the last look */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool threaded, stopping;
    bool looking; /* what follows is the thread's until this is cleared */
    uint32_t looks;
    watched_t kinds[WATCH_KIND_COUNT];
};

static void count_picture(void *sum, const char *name)
{
    if (image_has_ending(name))
        *(uint32_t *)sum += checksum_crc32(name, strlen(name));
}

static uint32_t stamp_of_path(manner_t manner, const char *path)
{
    char folder[FILE_MAX_PATH], found[FILE_MAX_PATH];
    uint32_t names = 0;
    if (manner == LOOK_AT_FILE)
        return path_stamp(path);
    if (manner == LOOK_FOR_PICTURES) {
        folder_list(path, count_picture, &names);
        return names;
    }
    path_folder(folder, path);
    return folder_find(found, folder, path_name(path)) ? path_stamp(found) : 0;
}

static uint32_t stamp_of(const watched_t *watched)
{
    uint32_t hash = HASH_START;
    for (size_t at = 0; at < watched->paths.size;) {
        const char *path = (const char *)watched->paths.data + at;
        hash = hash_word(hash, stamp_of_path((manner_t)path[0], path + 1));
        at += strlen(path) + 1;
    }
    return hash;
}

static void look(watch_t *watch)
{
    bool has_pictures = ++watch->looks % LOOKS_A_PICTURE_LOOK == 0;
    for (watch_kind_t kind = 0; kind < WATCH_KIND_COUNT; kind++) {
        watched_t *watched = &watch->kinds[kind];
        if (kind == WATCH_PICTURES && !has_pictures)
            continue;
        uint32_t stamp = stamp_of(watched);
        watched->has_settled = stamp != watched->read && stamp == watched->seen;
        watched->seen = stamp;
    }
}

static void *work(void *context)
{
    watch_t *watch = context;
    pthread_mutex_lock(&watch->lock);
    while (!watch->stopping) {
        if (!watch->looking) {
            pthread_cond_wait(&watch->changed, &watch->lock);
            continue;
        }
        pthread_mutex_unlock(&watch->lock);
        look(watch);
        pthread_mutex_lock(&watch->lock);
        watch->looking = false;
        pthread_cond_broadcast(&watch->changed);
    }
    pthread_mutex_unlock(&watch->lock);
    return NULL;
}

static void signal_thread(watch_t *watch, bool *flag)
{
    pthread_mutex_lock(&watch->lock);
    *flag = true;
    pthread_cond_broadcast(&watch->changed);
    pthread_mutex_unlock(&watch->lock);
}

watch_t *watch_create(const places_t *places, const char *tuning_file)
{
    watch_t *watch = calloc(1, sizeof *watch);
    if (!watch)
        return NULL;
    watch->places = places;
    watch->tuning_file = tuning_file;
    pthread_mutex_init(&watch->lock, NULL);
    pthread_cond_init(&watch->changed, NULL);
    watch->threaded = pthread_create(&watch->thread, NULL, work, watch) == 0;
    return watch;
}

static void forget(watch_t *watch, watch_kind_t kind)
{
    buffer_free(&watch->kinds[kind].paths);
    watch->kinds[kind] = (watched_t){.read = HASH_START, .seen = HASH_START};
}

void watch_destroy(watch_t *watch)
{
    if (!watch)
        return;
    signal_thread(watch, &watch->stopping);
    if (watch->threaded)
        pthread_join(watch->thread, NULL);
    for (watch_kind_t kind = 0; kind < WATCH_KIND_COUNT; kind++)
        forget(watch, kind);
    pthread_cond_destroy(&watch->changed);
    pthread_mutex_destroy(&watch->lock);
    free(watch);
}

void watch_wait(watch_t *watch)
{
    pthread_mutex_lock(&watch->lock);
    while (watch->looking)
        pthread_cond_wait(&watch->changed, &watch->lock);
    pthread_mutex_unlock(&watch->lock);
}

/* What is in a zip changes only with the zip, which is watched as the level. */
static void add_path(watched_t *watched, manner_t manner, const char *path)
{
    size_t zip = zip_in_path(path);
    if (zip && (path[zip] || manner != LOOK_AT_FILE))
        return;
    buffer_put_u8(&watched->paths, (uint8_t)manner);
    buffer_put(&watched->paths, path, strlen(path) + 1);
}

static void add_file(watched_t *watched, manner_t manner, const char *folder, const char *name)
{
    char path[FILE_MAX_PATH];
    if (folder[0] && file_path(path, "%s/%s", folder, name))
        add_path(watched, manner, path);
}

static void add_level(watched_t *watched, const listing_t *listing)
{
    char path[FILE_MAX_PATH];
    size_t zip = zip_in_path(listing->path);
    if (file_path(path, "%.*s", zip ? (int)zip : FILE_MAX_PATH, listing->path))
        add_path(watched, LOOK_AT_FILE, path);
}

static void add_beside(watched_t *watched, const loaded_level_t *loaded, const char *ending)
{
    char stem[FILE_MAX_PATH], name[FILE_MAX_PATH];
    path_stem(stem, loaded->listing.path);
    if (!loaded->listing.shipped && file_path(name, "%s%s", stem, ending))
        add_file(watched, LOOK_IN_ANY_CASE, loaded->folder, name);
}

typedef struct {
    watched_t *watched;
    const char *const *folders;
} pictures_t;

/* A missing one may turn up in the folder of its collection. */
static void add_picture(void *context, need_kind_t kind, const char *name)
{
    const pictures_t *pictures = context;
    char path[FILE_MAX_PATH], folder[FILE_MAX_PATH], within[FILE_MAX_PATH];
    path_folder(folder, name);
    if (needs_find(path, pictures->folders, kind, name))
        add_path(pictures->watched, LOOK_AT_FILE, path);
    else if (path_name(name) != name && file_path(within, "%s/%s", needs_subfolder(kind), folder) &&
             folder_find(path, pictures->folders[0], within))
        add_path(pictures->watched, LOOK_FOR_PICTURES, path);
}

static void add_pictures(watch_t *watch, const loaded_level_t *loaded)
{
    pictures_t pictures = {&watch->kinds[WATCH_PICTURES],
                           (const char *[]){loaded->folder, watch->places->data, NULL}};
    char path[FILE_MAX_PATH];
    add_path(pictures.watched, LOOK_FOR_PICTURES, loaded->folder);
    for (need_kind_t kind = NEED_TEXTURE; kind <= NEED_SKY; kind++) {
        needs_visit(&loaded->level, kind, add_picture, &pictures);
        if (folder_find(path, loaded->folder, needs_subfolder(kind)))
            add_path(pictures.watched, LOOK_FOR_PICTURES, path);
        else
            add_file(pictures.watched, LOOK_FOR_PICTURES, loaded->folder, needs_subfolder(kind));
    }
}

void watch_begin(watch_t *watch, const listing_t *listing)
{
    watch_wait(watch);
    for (watch_kind_t kind = 0; kind < WATCH_KIND_COUNT; kind++)
        forget(watch, kind);
    watch->is_close = !listing->shipped;
    watched_t *watched = &watch->kinds[WATCH_LEVEL];
    if (watch->is_close)
        add_level(watched, listing);
    watched->read = watched->seen = stamp_of(watched);
}

void watch_mark(watch_t *watch, const loaded_level_t *loaded, watch_kind_t kind)
{
    char card[FILE_MAX_PATH];
    watched_t *watched = &watch->kinds[kind];
    watch_wait(watch);
    forget(watch, kind);
    if (kind == WATCH_TUNING) {
        add_file(watched, LOOK_AT_FILE, watch->places->data, TUNING_FILE);
        add_file(watched, LOOK_AT_FILE, watch->places->settings, TUNING_FILE);
        if (watch->tuning_file)
            add_path(watched, LOOK_AT_FILE, watch->tuning_file);
    } else if (kind == WATCH_LEVEL_TUNING) {
        add_beside(watched, loaded, LEVEL_TUNING_ENDING);
    } else if (kind == WATCH_MATERIALS) {
        add_file(watched, LOOK_AT_FILE, watch->places->data, MATERIALS_FILE);
        if (watch->is_close)
            add_file(watched, LOOK_IN_ANY_CASE, loaded->folder, MATERIALS_FILE);
    } else if (kind == WATCH_CARD) {
        add_beside(watched, loaded, CARD_ENDING);
        if (loaded->listing.shipped && watch->is_close &&
            card_path(card, &loaded->listing, watch->places))
            add_path(watched, LOOK_AT_FILE, card);
    } else if (kind == WATCH_LEVEL && watch->is_close) {
        add_level(watched, &loaded->listing);
    } else if (watch->is_close) {
        add_pictures(watch, loaded);
    }
    watched->read = watched->seen = stamp_of(watched);
}

void watch_closely(watch_t *watch, const loaded_level_t *loaded)
{
    if (watch->is_close)
        return;
    watch->is_close = true;
    for (watch_kind_t kind = 0; kind < WATCH_KIND_COUNT; kind++)
        watch_mark(watch, loaded, kind);
}

watch_kind_t watch_tick(watch_t *watch)
{
    pthread_mutex_lock(&watch->lock);
    bool looking = watch->looking;
    pthread_mutex_unlock(&watch->lock);
    if (looking)
        return WATCH_NOTHING;

    bool is_hurried = watch->is_close;
    for (watch_kind_t kind = 0; kind < WATCH_KIND_COUNT; kind++) {
        watched_t *watched = &watch->kinds[kind];
        is_hurried |= watched->seen != watched->read;
        if (watched->has_settled) {
            watched->has_settled = false;
            watched->read = watched->seen;
            return kind;
        }
    }
    if (++watch->ticks >= (is_hurried ? LOOK_TICKS : LEISURELY_LOOK_TICKS)) {
        watch->ticks = 0;
        if (watch->threaded)
            signal_thread(watch, &watch->looking);
        else
            look(watch);
    }
    return WATCH_NOTHING;
}
