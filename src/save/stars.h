/* Stars that have been found, in a form that outlasts changes to their level. */
#ifndef SAVE_STARS_H
#define SAVE_STARS_H

#include "sim/race.h"

#define STARS_MAX (2 * RACE_MAX_COLLECTABLES)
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

/* Adds the level's stars whose bits are in `collected`, as in race_t. */
void stars_add(stars_t *stars, const level_t *level, uint32_t collected);
void stars_merge(stars_t *stars, const stars_t *others);

/* The other way. A star is the level's one of the same name, or else the nearest that is within
 * STAR_MAY_MOVE of where it was found. */
uint32_t stars_collected(const stars_t *stars, const level_t *level);

void stars_put(const stars_t *stars, buffer_t *file);
bool stars_take(stars_t *stars, reader_t *body);

#endif
