/* The text of a level's music. It is read with the level, so that a new zone needs no disk. */
#ifndef CONTENT_SONGS_H
#define CONTENT_SONGS_H

#include "content/places.h"

#define SONGS_MAX 64
#define SONG_NAME_SIZE 256

typedef struct {
    char name[SONG_NAME_SIZE];
    char path[FILE_MAX_PATH];
    buffer_t text; /* empty if it could not be read */
} song_text_t;

/* All zeros is none. */
typedef struct {
    buffer_t list; /* of song_text_t */
} songs_t;

/* Finds music/NAME.ini in `folder`. */
bool songs_find_file(char path[FILE_MAX_PATH], const char *folder, const char *name);

/* Reads it from beside the file `level`, or else the shipped one. A missing one is silence. */
void songs_add(songs_t *songs, const char *name, const char *level, const places_t *places,
               report_t *report);

/* NULL if it was never added. */
const song_text_t *songs_find(const songs_t *songs, const char *name);

void songs_free(songs_t *songs);

#endif
