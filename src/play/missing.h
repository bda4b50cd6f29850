/* Warnings for the names in a level that mean nothing. */
#ifndef PLAY_MISSING_H
#define PLAY_MISSING_H

#include "content/needs.h"

/* Gives one line for each kind of name, with the nearest that there is. `path` is the level's. */
void missing_report(const level_t *level, const char *path, const places_t *places,
                    report_t *report);

/* A tuning.ini beside a level is not the level's own, as it may have been meant to be. */
void missing_report_stray_tuning(const loaded_level_t *loaded, report_t *report);

#endif
