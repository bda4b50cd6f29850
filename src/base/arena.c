#include "base/arena.h"

#include <stdlib.h>

enum {
    ALIGNMENT = 16,
    SHARED_BLOCK_BYTES = 64 * 1024,
    OWN_BLOCK_BYTES = SHARED_BLOCK_BYTES / 4,
};

typedef struct arena_block {
    struct arena_block *older;
    uint8_t *next;
    size_t left;
} block_t;

static block_t *block_create(size_t size)
{
    block_t *block = calloc(1, sizeof *block + ALIGNMENT + size);
    if (!block)
        return NULL;
    block->next = (uint8_t *)(block + 1);
    block->next += -(uintptr_t)block->next % ALIGNMENT;
    block->left = size;
    return block;
}

void *arena_alloc(arena_t *arena, size_t count, size_t item_size)
{
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2)
        return NULL;
    size += -size % ALIGNMENT;

    block_t *block = arena->newest;
    if (!block || block->left < size) {
        bool own = size >= OWN_BLOCK_BYTES;
        block = block_create(own ? size : SHARED_BLOCK_BYTES);
        if (!block)
            return NULL;
        /* A large piece goes behind the newest block, whose free room then stays in use. */
        block_t **link = own && arena->newest ? &arena->newest->older : &arena->newest;
        block->older = *link;
        *link = block;
    }
    void *piece = block->next;
    block->next += size;
    block->left -= size;
    return piece;
}

void arena_free(arena_t *arena)
{
    while (arena->newest) {
        block_t *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
