/* Typed values of an entity's keys. A key that is missing or empty gives the fallback. One that is
 * malformed or out of range fails the job. */
#ifndef COMPILE_KEYS_H
#define COMPILE_KEYS_H

#include "compile/map.h"

/* NULL if it is absent. It fails the job if it is there twice, with different values. */
const map_key_t *keys_find(job_t *job, const map_entity_t *entity, const char *name);

/* Reads exactly `count` numbers, each within ±`limit`. False if the key is missing. */
bool keys_numbers(job_t *job, const map_entity_t *entity, const char *name, int count, double limit,
                  double *values);

double keys_number(job_t *job, const map_entity_t *entity, const char *name, double fallback,
                   double low, double high);

/* Three numbers to 255, or to 1 as some editors write them, or #RRGGBB. Gives 0xRRGGBB. */
uint32_t keys_colour(job_t *job, const map_entity_t *entity, const char *name, uint32_t fallback);

/* The same, of numbers that have been read from `key`. */
uint32_t keys_as_colour(job_t *job, const map_key_t *key, point_t value);

int keys_count_words(const map_entity_t *entity, const char *name);

point_t keys_origin(job_t *job, const map_entity_t *entity);

/* Each channel from 0 to 1. */
point_t colour_to_point(uint32_t colour);

#endif
