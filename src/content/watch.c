#include "content/watch.h"

#include "base/checksum.h"
#include "content/tuning_layers.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOOK_TICKS = 12, /* from one look to the next */
    LEISURELY_LOOK_TICKS = TICKS_PER_SECOND,
    LOOKS_A_PICTURE_LOOK = 3, /* there are many pictures */
};

typedef struct {
    buffer_t paths; /* one C string after another */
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

static uint32_t stamp_of(const watched_t *watched)
{
    uint32_t hash = HASH_START;
    for (size_t at = 0; at < watched->paths.size;) {
        const char *path = (const char *)watched->paths.data + at;
        hash = hash_word(hash, path_stamp(path));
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

static void add_path(watched_t *watched, const char *path)
{
    buffer_put(&watched->paths, path, strlen(path) + 1);
}

static void add_file(watched_t *watched, const char *folder, const char *prefix, const char *name,
                     const char *ending)
{
    char path[FILE_MAX_PATH];
    if (folder[0] && file_path(path, "%s/%s%s%s", folder, prefix, name, ending))
        add_path(watched, path);
}

static void add_picture(watch_t *watch, const loaded_level_t *loaded, const char *prefix,
                        const char *name)
{
    watched_t *watched = &watch->kinds[WATCH_PICTURES];
    if (!loaded->listing.shipped) {
        add_file(watched, loaded->folder, "", name, ".png");
        add_file(watched, loaded->folder, prefix, name, ".png");
    }
    add_file(watched, watch->places->data, prefix, name, ".png");
}

void watch_begin(watch_t *watch, const listing_t *listing)
{
    watch_wait(watch);
    for (watch_kind_t kind = 0; kind < WATCH_KIND_COUNT; kind++)
        forget(watch, kind);
    watch->is_close = !listing->shipped;
    watched_t *watched = &watch->kinds[WATCH_LEVEL];
    if (watch->is_close)
        add_path(watched, listing->path);
    watched->read = watched->seen = stamp_of(watched);
}

void watch_mark(watch_t *watch, const loaded_level_t *loaded, watch_kind_t kind)
{
    const level_t *level = &loaded->level;
    watched_t *watched = &watch->kinds[kind];
    watch_wait(watch);
    forget(watch, kind);
    if (kind == WATCH_TUNING) {
        add_file(watched, watch->places->data, "", TUNING_FILE, "");
        add_file(watched, watch->places->settings, "", TUNING_FILE, "");
        if (watch->tuning_file)
            add_path(watched, watch->tuning_file);
    } else if (kind == WATCH_MATERIALS) {
        add_file(watched, watch->places->data, "", MATERIALS_FILE, "");
        if (watch->is_close)
            add_file(watched, loaded->folder, "", MATERIALS_FILE, "");
    } else if (kind == WATCH_LEVEL && watch->is_close) {
        add_path(watched, loaded->listing.path);
    } else if (watch->is_close) {
        for (uint32_t i = 0; i < level->textures.count; i++)
            add_picture(watch, loaded, "textures/", level_texture_name(level, i));
        add_picture(watch, loaded, "skies/", level_string(level, level->world.ambience.sky));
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
