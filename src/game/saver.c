#include "game/saver.h"

#include "base/folder.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define SPARE_ENDING ".bak"
#define MAX_SAVED_BYTES (16 * MEBIBYTE)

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
    char error[REPORT_MAX_LENGTH];
    bool error_is_new;
};

static void write_both(write_t *write, report_t *report)
{
    char folder[FILE_MAX_PATH];
    char spare[FILE_MAX_PATH];
    const buffer_t *contents = &write->contents;
    path_folder(folder, write->path);
    if (contents->failed)
        report_error(report, write->path, 0, "there is not enough memory to save it");
    else if (folder_make(folder, report) &&
             file_write(write->path, contents->data, contents->size, report) &&
             file_path(spare, "%s" SPARE_ENDING, write->path))
        (void)file_write(spare, contents->data, contents->size, report);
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
    write_both(&write, &report);
    pthread_mutex_lock(&saver->lock);
    saver->writing = false;
    if (report.errors > 0 && strcmp(saver->error, report.first_error) != 0) {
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

static bool load_copy(const char *path, saved_open_fn *open, void *context, report_t *report)
{
    buffer_t file = {0};
    if (!file_exists(path))
        return false;
    bool opened =
        file_read(path, MAX_SAVED_BYTES, &file, report) && open(context, path, &file, report);
    buffer_free(&file);
    char aside[FILE_MAX_PATH];
    if (!opened && file_path(aside, "%s.damaged", path) && rename(path, aside) == 0)
        report_warning(report, path, 0, "it has been set aside as %s", path_name(aside));
    return opened;
}

bool saved_load(const char *path, saved_open_fn *open, void *context, report_t *report)
{
    char spare[FILE_MAX_PATH];
    return load_copy(path, open, context, report) ||
           (file_path(spare, "%s" SPARE_ENDING, path) && load_copy(spare, open, context, report));
}
