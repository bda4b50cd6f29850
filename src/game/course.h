/* A level that is ready to play: read or compiled, and with its materials applied. */
#ifndef GAME_COURSE_H
#define GAME_COURSE_H

#include "compile/compile.h"
#include "game/catalogue.h"
#include "level/level.h"

#define COURSE_MATERIALS_FILE "materials.ini"

typedef struct {
    listing_t listing;
    char folder[FILE_MAX_PATH]; /* where its own textures and materials.ini may be */
    level_t level;
    materials_t materials;
    uint32_t hash; /* level_play_hash, with these materials */
    bool unlit;    /* it was compiled just now, with no light bake */
} course_t;

/* A .map is compiled unless the player's cache has it. NULL on failure. A fault in a materials.ini
 * is reported, but still gives a course. */
course_t *course_load(const listing_t *listing, const places_t *places,
                      const compile_options_t *options, report_t *report);
void course_free(course_t *course);

/* Reads the materials again. After a fault, those in use stay. */
bool course_reload_materials(course_t *course, const places_t *places, report_t *report);

/* Its worldspawn's message, or else its name. */
const char *course_title(const course_t *course);

#endif
