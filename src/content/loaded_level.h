/* A level that is ready to play: read or compiled, and with its materials applied. */
#ifndef CONTENT_LOADED_LEVEL_H
#define CONTENT_LOADED_LEVEL_H

#include "compile/compile.h"
#include "config/tuning.h"
#include "content/catalogue.h"
#include "content/songs.h"
#include "level/level.h"

#define MATERIALS_FILE "materials.ini"

typedef struct {
    listing_t listing;
    char folder[FILE_MAX_PATH]; /* where its own textures and materials.ini may be */
    level_t level;
    materials_t materials;
    tuning_t tuning; /* the defaults, with the keys that the level changes */
    songs_t songs;
    uint32_t hash; /* level_play_hash, with these materials and this tuning */
    bool unlit;    /* it was compiled just now, with no light bake */
} loaded_level_t;

/* A .map is compiled unless the player's cache has it. NULL on failure. A fault in its materials or
 * tuning is reported, but still gives a level. */
loaded_level_t *loaded_level_open(const listing_t *listing, const places_t *places,
                                  const compile_options_t *options, report_t *report);
/* From the text of a map that has no file, with no light bake. */
loaded_level_t *loaded_level_make(const char *name, const char *map, const places_t *places,
                                  report_t *report);
void loaded_level_free(loaded_level_t *loaded);

/* Gives `options` the game's table of other games' entities, in a buffer that the caller frees. */
bool loaded_level_read_twins(compile_options_t *options, buffer_t *twins, const places_t *places,
                             report_t *report);

/* For those who will play its sound. */
void loaded_level_read_songs(loaded_level_t *loaded, const places_t *places, report_t *report);

/* Reads the materials and the level's tuning again. After a fault, those in use stay. */
bool loaded_level_reload_rules(loaded_level_t *loaded, const places_t *places, report_t *report);

#endif
