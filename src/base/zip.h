/* Reading zips, on minizip. A path such as `levels/pier.zip/textures/plank.png` names a file inside
 * one, and file.h and folder.h take such paths. Nothing is ever unpacked to the disk. */
#ifndef BASE_ZIP_H
#define BASE_ZIP_H

#include "base/bytes.h"
#include "base/report.h"

#define ZIP_ENDING ".zip"
#define ZIP_MAX_ENTRIES 2048
#define ZIP_MAX_NAME 255
#define ZIP_MAX_BYTES (128 * MEBIBYTE) /* packed, and unpacked */

typedef enum {
    ZIP_NOTHING, /* the path is not in a sound zip, or the zip has no such name */
    ZIP_FILE,
    ZIP_FOLDER, /* as the zip itself is */
} zip_kind_t;

/* The length of the start of `path` that names a zip, or 0. */
size_t zip_in_path(const char *path);

/* Reports why the zip `path` is of no use. Such a zip is empty to the functions below. */
bool zip_check(const char *path, report_t *report);

/* For a ZIP_FILE, `size` is its unpacked size. */
zip_kind_t zip_find(const char *path, size_t *size);

/* Appends a file's first `most` bytes to `contents`. */
bool zip_read(const char *path, size_t most, buffer_t *contents, report_t *report);

/* Appends each name in a folder to `names`, once, as a C string. */
void zip_list(const char *path, buffer_t *names);

#endif
