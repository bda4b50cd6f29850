#include "compile/job.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define FIRST_CAPACITY 8

void job_fail(job_t *job, int line, const char *format, ...)
{
    char message[REPORT_MAX_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report_error(job->report, job->name, line, "%s", message);
    longjmp(job->way_out, 1);
}

void job_progress(job_t *job, const char *stage, int percent)
{
    if (job->options->progress && !job->options->progress(job->options->context, stage, percent))
        job_fail(job, 0, "the compile was cancelled");
}

void *job_alloc(job_t *job, size_t count, size_t item_size)
{
    job->memory_used += (uint64_t)count * item_size;
    if (job->memory_used > JOB_MAX_MEBIBYTES * MEBIBYTE)
        job_fail(job, 0, "compiling it takes more than the limit of %d MiB; make it simpler",
                 JOB_MAX_MEBIBYTES);
    void *items = arena_alloc(&job->memory, count, item_size);
    if (!items)
        job_fail(job, 0, "there is not enough memory to compile this map");
    return items;
}

void *job_copy(job_t *job, const void *items, size_t count, size_t item_size)
{
    void *copy = job_alloc(job, count, item_size);
    return count ? memcpy(copy, items, count * item_size) : copy;
}

void *job_make_room(job_t *job, void *items, uint32_t count, uint32_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : FIRST_CAPACITY;
    void *larger = job_alloc(job, *capacity, item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}
