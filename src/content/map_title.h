/* The `message` of a level's world, for a list of levels that are not loaded. */
#ifndef CONTENT_MAP_TITLE_H
#define CONTENT_MAP_TITLE_H

#include "base/common.h"

/* Of a .map or a .lvl. It leaves `title` as it is if there is none, or if the file has a fault:
 * that is told when the level is loaded. */
void map_title_read(char *title, size_t size, const char *path);

#endif
