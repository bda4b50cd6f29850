/* Stars that have been found, in a form that outlasts changes to their level. */
#ifndef SAVE_STARS_H
#define SAVE_STARS_H

#include "sim/race.h"

#define STARS_MAX RACE_MAX_SAVED_STARS
#define STAR_MAY_MOVE F16(256)

typedef struct {
    uint32_t name; /* lasting_name of its `targetname` */
    vec3_t place;
} star_t;

/* All zeros is none. When it is full, the oldest makes way. */
typedef struct {
    int32_t count;
    star_t items[STARS_MAX];
} stars_t;

/* What saves call a star or a zone: 0 if the mapper gave it no name. */
uint32_t lasting_name(const level_t *level, const entity_t *entity);

/* Adds the level's stars that are marked, and says whether any was new. */
bool stars_add(stars_t *stars, const level_t *level, const marks_t *marks);
void stars_merge(stars_t *stars, const stars_t *others);

/* The other way: it marks them, and gives how many are marked then. A star is the level's one of
 * the same name, or else the nearest that is within STAR_MAY_MOVE of where it was found. */
int32_t stars_mark(const stars_t *stars, const level_t *level, marks_t *marks);

/* Version 1 of the saves had a bit for each of a level's first 32 stars. */
marks_t stars_v1_marks(uint32_t bits, const level_t *level);

void stars_put(const stars_t *stars, buffer_t *file);
bool stars_take(stars_t *stars, reader_t *body);

#endif
