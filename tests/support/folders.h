/* Clearing up after a test. */
#ifndef SUPPORT_FOLDERS_H
#define SUPPORT_FOLDERS_H

#include <stdbool.h>

/* With all that is in it. A link is removed, and not followed. */
bool remove_folder(const char *path);

#endif
