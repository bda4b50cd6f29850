/* What a spliced level is made of. */
#ifndef LEVEL_SPLICE_PARTS_H
#define LEVEL_SPLICE_PARTS_H

#include "level/data.h"
#include "level/parting.h"
#include "level/stance.h"

/* A list of these ends with zeros. */
typedef struct {
    const char *from, *to;
} texture_swap_t;

/* Its start, its liquids and its ambience are left out. Its way leads on to the next part's. */
typedef struct {
    const level_t *level;
    stance_t stance;
    box_t box; /* in the whole, round all of it that stands still */
    bool is_solid;
    const texture_swap_t *swaps; /* may be NULL */
} splice_part_t;

typedef struct {
    const splice_part_t *parts; /* their boxes must pass parting_is_complete */
    int part_count;
    const entity_t *entities; /* the start, and any others that have no text, brush or timer */
    int entity_count;

    const char *title, *sky, *music;
    ambience_t fog;
    uint32_t sun_colour, shade_colour; /* see relight.h */
} splice_t;

#endif
