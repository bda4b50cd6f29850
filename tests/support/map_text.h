/* Maps written by tests, and the real ones that may be at hand. */
#ifndef SUPPORT_MAP_TEXT_H
#define SUPPORT_MAP_TEXT_H

#include "compile/point.h"
#include "level/level.h"

/* Opens worldspawn, with these keys. Brushes follow, and then map_end. */
buffer_t map_begin(const char *keys);
void map_end(buffer_t *map, const char *more_entities);

void map_box(buffer_t *map, point_t low, point_t high, const char *texture);

/* A box turned at random, off the grid, with some corners cut off. */
void map_rock(buffer_t *map, uint32_t *seed, point_t centre, double size);

double random_real(uint32_t *seed, double low, double high);
point_t random_direction(uint32_t *seed);

/* Frees the text. */
void map_compile(level_t *level, buffer_t *map, bool fast);

/* Visits each .map under $HANDHOLD_MAPS, and gives how many there were. */
int real_maps_visit(void (*visit)(const char *path));

#endif
