#include "content/songs.h"

#include "base/text.h"
#include "config/ini_file.h"

#include <string.h>

bool songs_find_file(char path[FILE_MAX_PATH], const char *folder, const char *name)
{
    char file[FILE_MAX_PATH];
    return file_path(file, "music/%s%s", name, path_ends_with(name, ".ini") ? "" : ".ini") &&
           folder_find(path, folder, file);
}

void songs_add(songs_t *songs, const char *name, const char *level, const places_t *places,
               report_t *report)
{
    if (!name[0] || songs_find(songs, name))
        return;
    if (BUFFER_COUNT(songs->list, song_text_t) == SONGS_MAX) {
        report_warning(report, level, 0, "a level may have %d tunes, so %.64s is not played",
                       SONGS_MAX, name);
        return;
    }
    song_text_t *song = (void *)buffer_grow(&songs->list, sizeof *song);
    if (!song)
        return;
    char folder[FILE_MAX_PATH];
    path_folder(folder, level);
    (void)snprintf(song->name, sizeof song->name, "%s", name);
    if (songs_find_file(song->path, folder, name) ||
        songs_find_file(song->path, places->data, name))
        (void)text_read(song->path, INI_MAX_FILE_BYTES, &song->text, report);
}

const song_text_t *songs_find(const songs_t *songs, const char *name)
{
    for (size_t i = 0; i < BUFFER_COUNT(songs->list, song_text_t); i++) {
        const song_text_t *song = &BUFFER_ITEMS(songs->list, song_text_t)[i];
        if (strncmp(song->name, name, sizeof song->name - 1) == 0)
            return song;
    }
    return NULL;
}

void songs_free(songs_t *songs)
{
    for (size_t i = 0; i < BUFFER_COUNT(songs->list, song_text_t); i++)
        buffer_free(&BUFFER_ITEMS(songs->list, song_text_t)[i].text);
    buffer_free(&songs->list);
}
