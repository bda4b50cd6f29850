#include "save/saver.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct write {
    struct write *next;
    char path[FILE_MAX_PATH];
    buffer_t contents;
    saved_merge_fn *merge;
    bool removes;
    bool is_due;
    bool has_failed; /* or one that it took the place of has */
} write_t;

struct saver {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool threaded, stopping;
    write_t *waiting; /* one for each path, the oldest first */
    write_t *writing;
    bool has_lost_one; /* for want of memory */
    char error[REPORT_MAX_LENGTH];
};

/* The functions down to `work` are called, and return, with the lock held. */

/* The link to the write of `path`, or else the one at the list's end. */
static write_t **link_to(saver_t *saver, const char *path)
{
    write_t **link = &saver->waiting;
    while (*link && strcmp((*link)->path, path) != 0)
        link = &(*link)->next;
    return link;
}

static write_t *first_due(const saver_t *saver)
{
    write_t *write = saver->waiting;
    while (write && !write->is_due)
        write = write->next;
    return write;
}

static void discard(write_t *write)
{
    buffer_free(&write->contents);
    free(write);
}

static void make_write(saver_t *saver, write_t *write)
{
    *link_to(saver, write->path) = write->next;
    saver->writing = write;
    pthread_mutex_unlock(&saver->lock);
    report_t report = {.quiet = true};
    if (write->removes)
        saved_remove(write->path);
    bool written =
        write->removes || saved_write(write->path, &write->contents, write->merge, &report);
    pthread_mutex_lock(&saver->lock);
    saver->writing = NULL;

    write_t **link = link_to(saver, write->path);
    if (!written) {
        if (!write->has_failed)
            (void)fprintf(stderr, "%s\n", report.first_error);
        memcpy(saver->error, report.first_error, sizeof saver->error);
        write->next = NULL;
        write->is_due = false;
        *link = *link ? *link : write;
        (*link)->has_failed = true;
    }
    if (*link != write)
        discard(write);
    pthread_cond_broadcast(&saver->changed);
}

static void write_all_due(saver_t *saver)
{
    for (write_t *write; (write = first_due(saver));)
        make_write(saver, write);
}

static void start_writing(saver_t *saver)
{
    if (!saver->threaded)
        write_all_due(saver);
    pthread_cond_broadcast(&saver->changed);
}

static void *work(void *context)
{
    saver_t *saver = context;
    pthread_mutex_lock(&saver->lock);
    for (write_all_due(saver); !saver->stopping; write_all_due(saver))
        pthread_cond_wait(&saver->changed, &saver->lock);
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
    saver_wait(saver);
    saver_retry(saver);
    pthread_mutex_lock(&saver->lock);
    saver->stopping = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
    if (saver->threaded)
        pthread_join(saver->thread, NULL);
    bool good = !saver->waiting && !saver->has_lost_one;
    for (write_t *write; (write = saver->waiting); discard(write))
        saver->waiting = write->next;
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->lock);
    free(saver);
    return good;
}

static void ask(saver_t *saver, const char *path, buffer_t *contents, saved_merge_fn *merge,
                bool removes)
{
    pthread_mutex_lock(&saver->lock);
    write_t **link = link_to(saver, path);
    write_t *write = *link = *link ? *link : calloc(1, sizeof *write);
    if (write) {
        (void)file_path(write->path, "%s", path);
        buffer_free(&write->contents);
        write->contents = *contents;
        write->merge = merge;
        write->removes = removes;
        write->is_due = true;
        *contents = (buffer_t){0};
        start_writing(saver);
    } else {
        (void)snprintf(saver->error, sizeof saver->error, "there is not enough memory");
        saver->has_lost_one = true;
        buffer_free(contents);
    }
    pthread_mutex_unlock(&saver->lock);
}

void saver_put(saver_t *saver, const char *path, buffer_t *contents, saved_merge_fn *merge)
{
    ask(saver, path, contents, merge, false);
}

void saver_remove(saver_t *saver, const char *path)
{
    ask(saver, path, &(buffer_t){0}, NULL, true);
}

void saver_retry(saver_t *saver)
{
    pthread_mutex_lock(&saver->lock);
    for (write_t *write = saver->waiting; write; write = write->next)
        write->is_due = true;
    start_writing(saver);
    pthread_mutex_unlock(&saver->lock);
}

bool saver_is_failing(saver_t *saver, char error[REPORT_MAX_LENGTH])
{
    pthread_mutex_lock(&saver->lock);
    bool is_failing = saver->has_lost_one || (saver->writing && saver->writing->has_failed);
    for (const write_t *write = saver->waiting; write; write = write->next)
        is_failing |= write->has_failed;
    if (is_failing)
        memcpy(error, saver->error, sizeof saver->error);
    pthread_mutex_unlock(&saver->lock);
    return is_failing;
}

void saver_wait(saver_t *saver)
{
    pthread_mutex_lock(&saver->lock);
    while (saver->writing || first_due(saver))
        pthread_cond_wait(&saver->changed, &saver->lock);
    pthread_mutex_unlock(&saver->lock);
}

file_status_t saver_read(saver_t *saver, const char *path, saved_open_fn *open, void *context,
                         report_t *report)
{
    pthread_mutex_lock(&saver->lock);
    const write_t *write = *link_to(saver, path);
    if (!write && saver->writing && strcmp(saver->writing->path, path) == 0)
        write = saver->writing;
    bool opened = write && !write->removes && open(context, path, &write->contents, report);
    pthread_mutex_unlock(&saver->lock);
    return opened ? FILE_READ : saved_read(path, open, context, report);
}
