#include "game/saver.h"

#include "base/folder.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define SPARE_ENDING ".bak"
#define ASIDE_ENDING ".aside"
#define MAX_ASIDE 999

typedef struct {
    char path[FILE_MAX_PATH];
    buffer_t contents;
} write_t;

struct saver {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool threaded, stopping, writing;
    write_t waiting[SAVER_MAX_WAITING];
    int count;
    buffer_t guarded; /* paths, of FILE_MAX_PATH bytes each */
    char error[REPORT_MAX_LENGTH];
    bool error_is_new;
};

/* The first of PATH.aside, PATH.aside2 and so on that is free. */
static bool name_aside(char aside[FILE_MAX_PATH], const char *path)
{
    bool named = file_path(aside, "%s" ASIDE_ENDING, path);
    for (int number = 2; named && file_exists(aside); number++)
        named = number <= MAX_ASIDE && file_path(aside, "%s" ASIDE_ENDING "%d", path, number);
    return named;
}

/* The entry of `path` among the guarded, or NULL. Called with the lock held. */
static char *find_guard(const saver_t *saver, const char *path)
{
    for (size_t at = 0; at < saver->guarded.size; at += FILE_MAX_PATH)
        if (strcmp((char *)saver->guarded.data + at, path) == 0)
            return (char *)saver->guarded.data + at;
    return NULL;
}

void saver_guard(saver_t *saver, const char *path)
{
    pthread_mutex_lock(&saver->lock);
    char *entry = find_guard(saver, path);
    if (entry || (entry = (char *)buffer_grow(&saver->guarded, FILE_MAX_PATH)))
        (void)file_path(entry, "%s", path);
    pthread_mutex_unlock(&saver->lock);
}

/* A copy and not a rename, so that there is a file at `path` at every moment. */
static bool copy_aside(const char *path, report_t *report)
{
    char aside[FILE_MAX_PATH];
    buffer_t old = {0};
    if (!name_aside(aside, path))
        return report_error(report, path, 0, "no name is left to set it aside under");
    bool copied = !file_exists(path) || (file_read(path, SAVER_MAX_FILE_BYTES, &old, report) &&
                                         file_write(aside, old.data, old.size, report));
    buffer_free(&old);
    return copied;
}

static bool write_copy(saver_t *saver, const char *path, const buffer_t *contents, report_t *report)
{
    pthread_mutex_lock(&saver->lock);
    bool is_guarded = find_guard(saver, path) != NULL;
    pthread_mutex_unlock(&saver->lock);
    if (is_guarded && !copy_aside(path, report))
        return false;
    if (is_guarded) {
        pthread_mutex_lock(&saver->lock);
        find_guard(saver, path)[0] = 0;
        pthread_mutex_unlock(&saver->lock);
    }
    return file_write(path, contents->data, contents->size, report);
}

static void write_both(saver_t *saver, write_t *write, report_t *report)
{
    char folder[FILE_MAX_PATH];
    char spare[FILE_MAX_PATH];
    const buffer_t *contents = &write->contents;
    path_folder(folder, write->path);
    if (contents->failed)
        report_error(report, write->path, 0, "there is not enough memory to save it");
    else if (folder_make(folder, report) && write_copy(saver, write->path, contents, report) &&
             saved_spare_path(spare, write->path))
        (void)write_copy(saver, spare, contents, report);
    buffer_free(&write->contents);
}

/* Called, and returns, with the lock held. */
static void write_first(saver_t *saver)
{
    write_t write = saver->waiting[0];
    memmove(saver->waiting, saver->waiting + 1, (size_t)--saver->count * sizeof write);
    saver->writing = true;
    pthread_mutex_unlock(&saver->lock);
    report_t report = {.quiet = true};
    write_both(saver, &write, &report);
    pthread_mutex_lock(&saver->lock);
    saver->writing = false;
    if (report.errors > 0) {
        if (strcmp(saver->error, report.first_error) != 0)
            (void)fprintf(stderr, "%s\n", report.first_error);
        memcpy(saver->error, report.first_error, sizeof saver->error);
        saver->error_is_new = true;
    }
    pthread_cond_broadcast(&saver->changed);
}

static void *work(void *context)
{
    saver_t *saver = context;
    pthread_mutex_lock(&saver->lock);
    while (saver->count > 0 || !saver->stopping) {
        if (saver->count > 0)
            write_first(saver);
        else
            pthread_cond_wait(&saver->changed, &saver->lock);
    }
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

saver_t *saver_create(void)
{
    saver_t *saver = calloc(1, sizeof *saver);
    if (!saver)
        return NULL;
    pthread_mutex_init(&saver->lock, NULL);
    pthread_cond_init(&saver->changed, NULL);
    saver->threaded = pthread_create(&saver->thread, NULL, work, saver) == 0;
    return saver;
}

bool saver_destroy(saver_t *saver)
{
    pthread_mutex_lock(&saver->lock);
    saver->stopping = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
    if (saver->threaded)
        pthread_join(saver->thread, NULL);
    bool good = !saver->error[0];
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->lock);
    buffer_free(&saver->guarded);
    free(saver);
    return good;
}

void saver_put(saver_t *saver, const char *path, buffer_t *contents)
{
    pthread_mutex_lock(&saver->lock);
    while (saver->count == SAVER_MAX_WAITING)
        pthread_cond_wait(&saver->changed, &saver->lock);
    write_t *write = saver->waiting;
    while (write < saver->waiting + saver->count && strcmp(write->path, path) != 0)
        write++;
    if (write == saver->waiting + saver->count)
        saver->count++;
    else
        buffer_free(&write->contents);
    (void)file_path(write->path, "%s", path);
    write->contents = *contents;
    *contents = (buffer_t){0};
    if (!saver->threaded)
        write_first(saver);
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
}

void saver_wait(saver_t *saver)
{
    pthread_mutex_lock(&saver->lock);
    while (saver->count > 0 || saver->writing)
        pthread_cond_wait(&saver->changed, &saver->lock);
    pthread_mutex_unlock(&saver->lock);
}

bool saver_take_error(saver_t *saver, char error[REPORT_MAX_LENGTH])
{
    pthread_mutex_lock(&saver->lock);
    bool is_new = saver->error_is_new;
    if (is_new)
        memcpy(error, saver->error, sizeof saver->error);
    saver->error_is_new = false;
    pthread_mutex_unlock(&saver->lock);
    return is_new;
}

bool saved_spare_path(char spare[FILE_MAX_PATH], const char *path)
{
    return file_path(spare, "%s" SPARE_ENDING, path);
}

static void set_aside(saver_t *saver, const char *path, const report_t *refusal, report_t *report)
{
    char aside[FILE_MAX_PATH];
    const char *cause = strstr(refusal->first_error, ": ");
    cause = cause ? cause + strlen(": ") : "it cannot be read";
    if (name_aside(aside, path) && rename(path, aside) == 0) {
        report_error(report, path, 0, "%s. It is kept as %s", cause, path_name(aside));
    } else {
        report_error(report, path, 0, "%s", cause);
        saver_guard(saver, path);
    }
}

static bool load_copy(saver_t *saver, const char *path, saved_open_fn *open, void *context,
                      report_t *report)
{
    buffer_t file = {0};
    report_t refusal = {.quiet = true};
    if (!file_exists(path))
        return false;
    bool opened = file_read(path, SAVER_MAX_FILE_BYTES, &file, &refusal) &&
                  open(context, path, &file, &refusal);
    buffer_free(&file);
    if (!opened)
        set_aside(saver, path, &refusal, report);
    return opened;
}

bool saver_load(saver_t *saver, const char *path, saved_open_fn *open, void *context,
                report_t *report)
{
    char spare[FILE_MAX_PATH];
    saver_wait(saver);
    return load_copy(saver, path, open, context, report) ||
           (saved_spare_path(spare, path) && load_copy(saver, spare, open, context, report));
}
