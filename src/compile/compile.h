/* The map compiler: .map text in, .lvl image out. The image is the same bytes on every CPU and at
 * any number of threads. */
#ifndef COMPILE_COMPILE_H
#define COMPILE_COMPILE_H

#include "base/bytes.h"
#include "base/report.h"

/* Goes up whenever the same map would compile to other bytes, so that caches know to refresh. */
#define COMPILE_REVISION 1
#define COMPILE_MAX_MAP_BYTES (32 * MEBIBYTE)

/* Called in the compiling thread, with `percent` of the whole job. False cancels the compile. */
typedef bool compile_progress_fn(void *context, const char *stage, int percent);

typedef struct {
    bool fast;   /* no light bake: each surface is lit by its direction alone */
    int threads; /* 0 for one a core */
    compile_progress_fn *progress;
    void *context;
} compile_options_t;

/* Compiles the C string `text` into the empty buffer `lvl`, which the caller frees on success.
 * `name` is for messages. */
bool compile_text(const char *name, const char *text, const compile_options_t *options,
                  buffer_t *lvl, report_t *report);

bool compile_file(const char *path, const compile_options_t *options, buffer_t *lvl,
                  report_t *report);

#endif
