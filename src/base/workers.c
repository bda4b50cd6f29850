#include "base/workers.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#define LOOKS_BEFORE_SLEEPING 200

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t work_arrived;
    pthread_cond_t work_done;
    pthread_t threads[WORKERS_MAX];
    int thread_count;
    bool closing;

    job_fn *run;
    void *context;
    int count;
    int started;
    int finished;
};

/* Called with the lock held, which it lets go of during each job. */
static void take_jobs(workers_t *workers)
{
    while (workers->started < workers->count) {
        int job = workers->started++;
        pthread_mutex_unlock(&workers->lock);
        workers->run(workers->context, job);
        pthread_mutex_lock(&workers->lock);
        if (++workers->finished == workers->count)
            pthread_cond_signal(&workers->work_done);
    }
}

static void *serve(void *pool)
{
    workers_t *workers = pool;
    pthread_mutex_lock(&workers->lock);
    for (take_jobs(workers); !workers->closing; take_jobs(workers))
        pthread_cond_wait(&workers->work_arrived, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

workers_t *workers_create(int threads)
{
    workers_t *workers = threads > 1 ? calloc(1, sizeof *workers) : NULL;
    if (!workers)
        return NULL;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->work_arrived, NULL);
    pthread_cond_init(&workers->work_done, NULL);
    while (workers->thread_count < int_min(threads, WORKERS_MAX) - 1 &&
           pthread_create(&workers->threads[workers->thread_count], NULL, serve, workers) == 0)
        workers->thread_count++;
    return workers;
}

void workers_destroy(workers_t *workers)
{
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->work_arrived);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->work_done);
    pthread_cond_destroy(&workers->work_arrived);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

void workers_run(workers_t *workers, job_fn *run, void *context, int count)
{
    if (!workers || count < 2) {
        for (int job = 0; job < count; job++)
            run(context, job);
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->run = run;
    workers->context = context;
    workers->count = count;
    workers->started = workers->finished = 0;
    pthread_cond_broadcast(&workers->work_arrived);
    take_jobs(workers);
    /* The others are mostly within microseconds of done, and waking from a sleep takes longer. */
    for (int i = 0; i < LOOKS_BEFORE_SLEEPING && workers->finished < count; i++) {
        pthread_mutex_unlock(&workers->lock);
        sched_yield();
        pthread_mutex_lock(&workers->lock);
    }
    while (workers->finished < count)
        pthread_cond_wait(&workers->work_done, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

int workers_cpu_count(void)
{
    return int_clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, WORKERS_MAX);
}
