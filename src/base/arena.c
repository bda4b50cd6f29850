#include "base/arena.h"

#include <stdlib.h>

/* The address sanitizer knows only of blocks, so it is told where each piece ends. */
#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define WATCHED
#endif
#endif
#if defined(WATCHED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define GAP_BYTES 32
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(size))
#define GAP_BYTES 0
#endif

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
    size_t unused = -size % ALIGNMENT + GAP_BYTES;
    size += unused;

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
    ASAN_POISON_MEMORY_REGION(block->next - unused, unused);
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
