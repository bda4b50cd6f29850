/* settings.ini, which the player may edit, and another game may write. */
#ifndef SAVE_SETTINGS_FILE_H
#define SAVE_SETTINGS_FILE_H

#include "input/settings.h"
#include "save/saver.h"

/* The settings as this game last read or wrote them, and which keys it has ever changed. Only those
 * are written over what the file holds. */
typedef struct {
    settings_t values;
    bool is_changed[SETTINGS_MAX_KEYS];
} settings_file_t;

/* Over `settings`. A line that is wrong costs only that line. */
void settings_file_read(settings_t *settings, const char *path, report_t *report);

void settings_file_save(settings_file_t *file, const settings_t *settings, saver_t *saver,
                        const char *path);

#endif
