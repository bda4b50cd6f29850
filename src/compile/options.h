/* What a caller asks of a compile. */
#ifndef COMPILE_OPTIONS_H
#define COMPILE_OPTIONS_H

#include "config/twins.h"

#define COMPILE_MAX_MAP_BYTES (32 * MEBIBYTE)

/* Called in the compiling thread, with `percent` of the whole job. False cancels the compile. */
typedef bool compile_progress_fn(void *context, const char *stage, int percent);

typedef struct {
    bool fast;   /* no light bake: each surface is lit by its direction alone */
    int threads; /* 0 for one a core */
    compile_progress_fn *progress;
    void *context;
    const twin_t *twins; /* for other games' entities; may be NULL */
    size_t twin_count;
} compile_options_t;

#endif
