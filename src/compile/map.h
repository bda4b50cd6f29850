/* A .map file as it is written: entities, with keys and brushes. */
#ifndef COMPILE_MAP_H
#define COMPILE_MAP_H

#include "compile/job.h"
#include "compile/point.h"

#define MAP_MAX_BRUSHES 65536
#define MAP_MAX_SIDES 1024 /* of one brush */
#define MAP_MAX_ALL_SIDES 400000
#define MAP_MAX_ENTITIES 65536
#define MAP_MAX_KEYS 256 /* of one entity */
#define MAP_MAX_ALL_KEYS 400000

/* A point p has the texture coordinates axis[i] . p + offset[i], in texels. */
typedef struct {
    point_t axis[2];
    double offset[2];
} mapping_t;

typedef struct {
    flat_t flat; /* the normal is zero if the three points were in a line */
    mapping_t mapping;
    const char *texture; /* in lower case */
    int line;
} map_side_t;

typedef struct {
    map_side_t *sides;
    int side_count;
    int line;
} map_brush_t;

typedef struct {
    const char *name; /* in lower case */
    const char *value;
    int line;
} map_key_t;

typedef struct {
    LIST(map_key_t) keys;
    LIST(map_brush_t) brushes;
    int line;
} map_entity_t;

typedef LIST(map_entity_t) map_t;

/* Leaves out the layers that the editor marks as not for export, and all that is in them. */
map_t map_parse(job_t *job, const char *text);

/* The keys of the first entity, up to its first brush. `text` may be just the start of a map. */
map_entity_t map_parse_head(job_t *job, const char *text);

/* The alignment of a Standard face with no offset, turn or scale. */
mapping_t mapping_default(point_t normal);

/* The last key of that name, or NULL. */
const map_key_t *map_key(const map_entity_t *entity, const char *name);

/* Its value, or "". */
const char *map_value(const map_entity_t *entity, const char *name);

/* Gives the entity that key, or changes the value that it has. It keeps `name`, and copies `value`.
 */
void map_set(job_t *job, map_entity_t *entity, const char *name, const char *value);
void map_set_numbers(job_t *job, map_entity_t *entity, const char *name, const double *values,
                     int count);

#endif
