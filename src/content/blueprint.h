/* The plan of a seeded course: its pieces, where each stands, its look and its name. It is made
 * from the pieces' index alone, so the menus can show a course without loading it.
 *
 * A race goes two ways by turns, and is mirrored on one of them. That keeps the sun of each piece's
 * baked light in one place, and keeps the course from ever coming back to itself. A tower's pieces
 * each hold a quarter of its wall, and wind round it. */
#ifndef CONTENT_BLUEPRINT_H
#define CONTENT_BLUEPRINT_H

#include "content/pieces.h"
#include "content/seed.h"

#define BLUEPRINT_TEXT_SIZE 96

typedef struct {
    pieces_t pieces;
    seed_t seed;
    placed_piece_t parts[PIECES_IN_A_COURSE];
    int count;
    int way_count; /* the first parts, which are run through in order */
    bool is_tower;
    int themes[2]; /* regions. The first gives the look too */
    const weather_t *weather;
    char title[BLUEPRINT_TEXT_SIZE], summary[BLUEPRINT_TEXT_SIZE];
    int32_t par, best; /* ticks */
    uint32_t chance;   /* for the scenery, which is added only when the course is built */
} blueprint_t;

/* NULL on failure. The caller frees it. */
blueprint_t *blueprint_create(const seed_t *seed, const places_t *places, report_t *report);

/* Makes it the plan of another course, with no reading of the index. */
bool blueprint_redo(blueprint_t *blueprint, const seed_t *seed, report_t *report);

#endif
