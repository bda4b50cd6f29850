/* Whole files in and out. One that is read may be inside a zip. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/bytes.h"
#include "base/report.h"

#include <stdio.h>

#define FILE_MAX_PATH 1024

/* Reads `path` into the empty buffer `contents`, which the caller frees on success. A file of
 * more than `max_size` bytes is an error. */
bool file_read(const char *path, size_t max_size, buffer_t *contents, report_t *report);

typedef enum {
    FILE_READ,
    FILE_MISSING, /* which is not reported */
    FILE_TOO_LARGE,
    FILE_UNREADABLE, /* for now, at least; it says nothing of what the file holds */
} file_status_t;

/* The same, for a caller that must know why there are no contents. */
file_status_t file_fetch(const char *path, size_t max_size, buffer_t *contents, report_t *report);

/* At most the first `size` bytes. False, and silent, if they cannot be read. */
bool file_read_start(const char *path, size_t size, buffer_t *contents);

/* file_read from an open stream. `path` is for messages. */
bool file_read_stream(FILE *stream, const char *path, size_t max_size, buffer_t *contents,
                      report_t *report);

/* Replaces `path` so that a crash or a failure at any moment leaves the old file or the new one. */
bool file_write(const char *path, const void *data, size_t size, report_t *report);

bool file_exists(const char *path);

/* Formats a path. False if it does not fit. */
bool file_path(char path[FILE_MAX_PATH], const char *format, ...) PRINTF_LIKE(2, 3);

#endif
