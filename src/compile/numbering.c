#include "compile/numbering.h"

#include "base/checksum.h"

#include <string.h>

#define FIRST_SLOTS 256

struct numbered_key {
    const void *bytes;
    uint32_t size;
    uint32_t hash;
};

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
