/* What a level names and does not hold: textures, skies, music and the buttons of its hints. */
#ifndef CONTENT_NEEDS_H
#define CONTENT_NEEDS_H

#include "content/loaded_level.h"

typedef enum {
    NEED_TEXTURE,
    NEED_SKY,
    NEED_MUSIC,
    NEED_BUTTON,
    NEED_KIND_COUNT,
} need_kind_t;

typedef void need_fn(void *context, need_kind_t kind, const char *name);

/* Visits each name of one kind once. A texture that no face shows is not needed. */
void needs_visit(const level_t *level, need_kind_t kind, need_fn *visit, void *context);

/* The folder of files of that kind, beside a level or in the game's data. NULL for buttons. */
const char *needs_subfolder(need_kind_t kind);

/* Finds the file for a name in `folders`, a list that ends with NULL. */
bool needs_find(char path[FILE_MAX_PATH], const char *const *folders, need_kind_t kind,
                const char *name);

#endif
