/* The folders that the game reads and writes. */
#ifndef CONTENT_PLACES_H
#define CONTENT_PLACES_H

#include "base/folder.h"

/* The player's folders are empty strings where there is no player. They may not exist yet. */
typedef struct {
    char data[FILE_MAX_PATH]; /* what the game ships with */
    char levels[FILE_MAX_PATH];
    char saves[FILE_MAX_PATH]; /* records, bookmarks and ghosts */
    char settings[FILE_MAX_PATH];
    char cache[FILE_MAX_PATH];
} places_t;

/* Starts `places` with the folder `data`, or for NULL with the one that came with the program. */
bool places_find_data(places_t *places, const char *data, report_t *report);

/* Adds the player's folders: under `home`, or for NULL where the XDG convention puts them. */
bool places_find_home(places_t *places, const char *home, report_t *report);

#endif
