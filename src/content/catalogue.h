/* Which levels there are, and which file a level's name means. */
#ifndef CONTENT_CATALOGUE_H
#define CONTENT_CATALOGUE_H

#include "content/places.h"
#include "content/seed.h"

#define FIRST_LEVEL "yard"
#define GYM_LEVEL "gym" /* which is in the workshop, and not on the chart */
#define LISTING_NAME_SIZE 256
#define CATALOGUE_MAX 1000
#define CATALOGUE_MAX_DEPTH 6 /* of folders and zips */

typedef struct {
    char name[LISTING_NAME_SIZE]; /* "yard" if shipped; else such as "tower.map" or "a/main.map" */
    char id[LISTING_NAME_SIZE];   /* in saves: the name, unless another level could have that too */
    char path[FILE_MAX_PATH];
    bool shipped;
    bool has_namesake; /* another level's file has the same name */
    seed_t seed;       /* of a seeded course, which counts as shipped, and has no file */
} listing_t;

/* All zeros is an empty one. */
typedef struct {
    buffer_t memory;
    const listing_t *listings;
    int count;
    bool is_full;
    report_t faults; /* why some levels are not in it; they are not printed */
} catalogue_t;

/* The shipped levels, then the player's: each .map and .lvl in their folder, and in the folders and
 * zips under it. Of a pair with one name, it takes a shipped .lvl and a player's .map. */
void catalogue_scan(catalogue_t *catalogue, const places_t *places);
void catalogue_free(catalogue_t *catalogue);

listing_t listing_of_seed(const seed_t *seed, const places_t *places);

static inline bool listing_is_seeded(const listing_t *listing)
{
    return listing->seed.kind != SEED_NONE;
}

/* Finds the file that has the level's name with another ending, in any letter case. */
bool listing_find_beside(char path[FILE_MAX_PATH], const listing_t *listing, const char *ending);

/* By its name in the catalogue, even if that has a file's ending. */
bool catalogue_find_listed(listing_t *listing, const places_t *places, const char *name);

/* `level` is the path of a .map, a .lvl or a .zip, or the name of a seeded course or of a level in
 * the catalogue. */
bool catalogue_find(listing_t *listing, const places_t *places, const char *level,
                    report_t *report);

/* Finds the level `name` that the run in `run_path` was recorded on. A file is looked for beside
 * the run, in the working folder, and in the catalogue. */
bool catalogue_find_for_run(listing_t *listing, const places_t *places, const char *name,
                            const char *run_path, report_t *report);

#endif
