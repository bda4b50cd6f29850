/* A pool of threads that share out numbered jobs. */
#ifndef BASE_WORKERS_H
#define BASE_WORKERS_H

#include "base/common.h"

#define WORKERS_MAX 64

typedef struct workers workers_t;
typedef void job_fn(void *context, int job);

/* `threads` counts the caller's. Gives NULL for one thread, or when no more can be started; NULL
 * is a valid pool that does every job in the caller's thread. */
workers_t *workers_create(int threads);
void workers_destroy(workers_t *workers);

/* Starts jobs 0 to count - 1 in that order, and returns when all are done. */
void workers_run(workers_t *workers, job_fn *run, void *context, int count);

int workers_cpu_count(void);

#endif
