/* The keys that say how an entity moves or pushes, as Quake reads them. */
#ifndef COMPILE_MOTION_KEYS_H
#define COMPILE_MOTION_KEYS_H

#include "compile/keys.h"

/* A key in seconds, as instants. With `may_be_endless`, a negative one is for ever. */
int32_t motion_keys_time(job_t *job, const map_entity_t *entity, const char *key, double fallback,
                         bool may_be_endless);

/* The unit vector that `angle` or `angles` gives. An angle of -1 is up, and -2 is down. */
point_t motion_keys_direction(job_t *job, const map_entity_t *entity);

/* `speed`, which must not be 0. */
double motion_keys_speed(job_t *job, const map_entity_t *entity, double fallback, double low,
                         double high);

uint32_t motion_keys_spawn_flags(job_t *job, const map_entity_t *entity);

#endif
