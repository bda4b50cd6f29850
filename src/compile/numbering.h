/* Numbers distinct keys in the order in which they are first seen. */
#ifndef COMPILE_NUMBERING_H
#define COMPILE_NUMBERING_H

#include "compile/job.h"

/* All zeros is an empty table. */
typedef struct {
    LIST(struct numbered_key) keys;
    uint32_t *slots; /* a key's number + 1, or 0 */
    uint32_t slot_count;
} numbering_t;

/* A new key gets the number `keys.count`. */
uint32_t job_number(job_t *job, numbering_t *numbering, const void *key, size_t size);

#endif
