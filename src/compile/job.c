#include "compile/job.h"

#include "base/checksum.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 8
#define FIRST_SLOTS 256

struct numbered_key {
    const void *bytes;
    uint32_t size;
    uint32_t hash;
};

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

/* The slot that holds `key`, or the empty one where it belongs. */
static uint32_t *find_slot(const numbering_t *numbering, const struct numbered_key *key)
{
    for (uint32_t at = key->hash;; at++) {
        uint32_t *slot = &numbering->slots[at & (numbering->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const struct numbered_key *held = &numbering->keys.items[*slot - 1];
        if (held->hash == key->hash && held->size == key->size &&
            memcmp(held->bytes, key->bytes, key->size) == 0)
            return slot;
    }
}

uint32_t job_number(job_t *job, numbering_t *numbering, const void *key, size_t size)
{
    if (2 * numbering->keys.count >= numbering->slot_count) {
        numbering->slot_count = numbering->slot_count ? 2 * numbering->slot_count : FIRST_SLOTS;
        numbering->slots = JOB_NEW(job, uint32_t, numbering->slot_count);
        for (uint32_t i = 0; i < numbering->keys.count; i++)
            *find_slot(numbering, &numbering->keys.items[i]) = i + 1;
    }
    struct numbered_key wanted = {key, (uint32_t)size, hash_bytes(HASH_START, key, size)};
    uint32_t *slot = find_slot(numbering, &wanted);
    if (*slot == 0) {
        wanted.bytes = job_copy(job, key, size, 1);
        LIST_ADD(job, numbering->keys, wanted);
        *slot = numbering->keys.count;
    }
    return *slot - 1;
}

static int compare_ranked(const void *left, const void *right)
{
    const ranked_t *a = left;
    const ranked_t *b = right;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

void ranked_sort(ranked_t *items, size_t count)
{
    qsort(items, count, sizeof *items, compare_ranked);
}
