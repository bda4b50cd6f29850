/* Memory that is allocated piece by piece and freed all at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/common.h"

/* All zeros is an empty arena. */
typedef struct {
    struct arena_block *newest;
} arena_t;

/* Zeroed room for `count` items, aligned to 16 bytes. NULL when memory runs out. */
void *arena_alloc(arena_t *arena, size_t count, size_t item_size);

#define ARENA_NEW(arena, type, count) ((type *)arena_alloc((arena), (count), sizeof(type)))

/* Frees everything and leaves the arena empty. */
void arena_free(arena_t *arena);

#endif
