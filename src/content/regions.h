/* What a region lends to a seeded course: its stone, its skies, its tune and words for a name. */
#ifndef CONTENT_REGIONS_H
#define CONTENT_REGIONS_H

#include "level/splice_parts.h"

#define REGION_COUNT 6
#define REGION_ANY REGION_COUNT
#define REGION_WEATHERS 3
#define REGION_WORDS 8

typedef struct {
    const char *sky;
    uint8_t quarters; /* by which a course is turned, to have its sun near the sky's */
    uint32_t sun_colour, shade_colour, fog_colour;
} weather_t;

typedef struct {
    const char *name;
    const char *moves; /* that its pieces ask for */
    const char *music;
    const weather_t *weathers[REGION_WEATHERS];
    texture_swap_t swaps[8]; /* for the textures that pieces are built in */
    const char *adjectives[REGION_WORDS], *nouns[REGION_WORDS];
} region_t;

extern const region_t regions[REGION_COUNT];

#endif
