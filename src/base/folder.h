/* Folders, and the parts of a path. A zip is read as a folder. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include "base/file.h"

/* Makes `path` and any missing folders above it. */
bool folder_make(const char *path, report_t *report);

bool folder_exists(const char *path);

typedef void folder_visit_fn(void *context, const char *name);

/* Visits each name in the folder that does not begin with a dot, in no fixed order. A folder that
 * cannot be read is empty. */
void folder_list(const char *path, folder_visit_fn *visit, void *context);

/* Finds the file or folder `name`, which may have slashes, in `folder`, whatever its letter case. A
 * name that would lead out of the folder is never found. */
bool folder_find(char path[FILE_MAX_PATH], const char *folder, const char *name);

/* The same for `name` followed by one of `endings`, a list that ends with NULL. The earliest wins.
 */
bool folder_find_ending(char path[FILE_MAX_PATH], const char *folder, const char *name,
                        const char *const *endings);

/* Waits until no other program holds the folder, and holds it until folder_unlock. A file system
 * that has no locks holds nothing. */
int folder_lock(const char *path);
void folder_unlock(int lock);

/* A hash of where the folder that holds `path` really is, however the path gets there. */
uint32_t folder_identity(const char *path);

/* The folder that holds the running program. */
bool folder_of_program(char folder[FILE_MAX_PATH]);

/* The folder that holds `path`: "." for a bare name. */
void path_folder(char folder[FILE_MAX_PATH], const char *path);

/* What follows the last slash. */
const char *path_name(const char *path);

/* Letter case is ignored, as on the cards that handhelds use. */
bool path_ends_with(const char *path, const char *ending);

/* Whether a name from a file, put after a folder and a slash, is still inside that folder. */
bool path_stays_inside(const char *name);

/* Its name with no folder and no ending. */
void path_stem(char stem[FILE_MAX_PATH], const char *path);

/* A number that changes when the file is written, replaced or removed. 0 if there is no file. */
uint32_t path_stamp(const char *path);

#endif
