/* The map compiler: .map text in, .lvl image out. The image is the same bytes on every CPU and at
 * any number of threads. */
#ifndef COMPILE_COMPILE_H
#define COMPILE_COMPILE_H

#include "base/bytes.h"
#include "base/report.h"
#include "compile/options.h"

/* Goes up whenever the same map would compile to other bytes, so that caches know to refresh. */
#define COMPILE_REVISION 3

/* Compiles the C string `text` into the empty buffer `lvl`, which the caller frees on success.
 * `name` is for messages. */
bool compile_text(const char *name, const char *text, const compile_options_t *options,
                  buffer_t *lvl, report_t *report);

bool compile_file(const char *path, const compile_options_t *options, buffer_t *lvl,
                  report_t *report);

#endif
