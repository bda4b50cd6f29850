/* Tries a level's textures and skies as the game will, so that its mapper hears first. */
#ifndef MAPC_TRY_H
#define MAPC_TRY_H

#include "content/places.h"
#include "level/level.h"

/* `path` is the map's. False if the game would refuse the level. */
bool try_level(const level_t *level, const char *path, const places_t *places, report_t *report);

#endif
