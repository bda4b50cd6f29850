/* What every stage of one compile shares: its memory, its messages and its one way out.
 *
 * A stage that fails does not return. It jumps back to compile_text, which frees the job's memory.
 * So stages hold nothing else that needs freeing, and worker threads call nothing in this file. */
#ifndef COMPILE_JOB_H
#define COMPILE_JOB_H

#include "base/arena.h"
#include "base/bytes.h"
#include "base/report.h"
#include "compile/options.h"

#include <setjmp.h>

/* Else a small map of shattered faces could take all the memory that a machine has. */
#define JOB_MAX_MEBIBYTES 1024

typedef struct {
    const char *name;
    const compile_options_t *options;
    report_t *report;
    arena_t memory;
    uint64_t memory_used;
    struct workers *workers;
    jmp_buf way_out;
} job_t;

_Noreturn void job_fail(job_t *job, int line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Leaves the job if the caller of the compile has cancelled it. */
void job_progress(job_t *job, const char *stage, int percent);

/* Zeroed, and never NULL. */
void *job_alloc(job_t *job, size_t count, size_t item_size);
void *job_copy(job_t *job, const void *items, size_t count, size_t item_size);
#define JOB_NEW(job, type, count) ((type *)job_alloc((job), (count), sizeof(type)))

/* A list that grows. All zeros is an empty one. Growing moves the items. */
#define LIST(type)         \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

void *job_make_room(job_t *job, void *items, uint32_t count, uint32_t *capacity, size_t item_size);

#define LIST_ADD(job, list, ...)                                                          \
    do {                                                                                  \
        (list).items = job_make_room((job), (list).items, (list).count, &(list).capacity, \
                                     sizeof *(list).items);                               \
        (list).items[(list).count] = (__VA_ARGS__);                                       \
        (list).count++;                                                                   \
    } while (0)

typedef LIST(uint32_t) index_list_t;

#endif
