/* Makes a zip. The same files give the same bytes. */
#ifndef BASE_ZIP_WRITER_H
#define BASE_ZIP_WRITER_H

#include "base/file.h"

/* A failure at any step is reported, and shows when it is closed. */
typedef struct {
    const char *path;
    char draft[FILE_MAX_PATH]; /* a hidden file beside it */
    void *zip;
    bool has_failed;
    report_t *report;
} zip_writer_t;

zip_writer_t zip_writer_open(const char *path, report_t *report);

/* Puts the file at `path` in it as `name`. */
void zip_writer_add(zip_writer_t *writer, const char *path, const char *name);

/* The draft takes the zip's place only if the game would accept it. */
bool zip_writer_close(zip_writer_t *writer);

#endif
