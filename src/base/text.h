/* Text as people save it. Every text format is read through here. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/bytes.h"
#include "base/report.h"

/* Rewrites `text` as a C string with no byte-order mark and `\n` for every line end. UTF-16
 * becomes UTF-8, a no-break space a space, and other bytes pass through. A zero byte is an error,
 * which frees `text`. */
bool text_clean(buffer_t *text, const char *name, report_t *report);

/* file_read, then text_clean. */
bool text_read(const char *path, size_t max_size, buffer_t *text, report_t *report);

/* In place, and ASCII letters only. Returns `text`. */
char *text_lower_case(char *text);

#endif
