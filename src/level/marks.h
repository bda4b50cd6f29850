/* A bit for each entity of a level: the stars that are taken, and the checkpoints that are reached.
 */
#ifndef LEVEL_MARKS_H
#define LEVEL_MARKS_H

#include "level/data.h"

typedef struct {
    int32_t used; /* the words after so many are zero */
    uint32_t words[LEVEL_MAX_ENTITIES / 32];
} marks_t;

static inline bool marks_has(const marks_t *marks, int32_t entity)
{
    return marks->words[entity / 32] >> entity % 32 & 1;
}

static inline void marks_add(marks_t *marks, int32_t entity)
{
    marks->words[entity / 32] |= 1U << entity % 32;
    marks->used = int_max(marks->used, entity / 32 + 1);
}

#endif
