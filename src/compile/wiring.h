/* What leads to what in a map: the `target` of one entity is the `targetname` of others. Names are
 * the same in any letter case. */
#ifndef COMPILE_WIRING_H
#define COMPILE_WIRING_H

#include "compile/entity_classes.h"
#include "compile/numbering.h"
#include "level/data.h"

typedef struct {
    const map_entity_t *first;   /* of those that have this targetname and an origin */
    const map_entity_t *visitor; /* the last train whose path was followed through it */
    bool is_used;                /* as a targetname */
    bool is_targeted;            /* by any entity at all */
    bool is_live;                /* something that the runner can do leads to it */
    int32_t live_sources;
} name_t;

typedef struct {
    job_t *job;
    const map_t *map;
    numbering_t numbers;
    LIST(name_t) names; /* number 0 is no name */
} wiring_t;

wiring_t wiring_read(job_t *job, const map_t *map);

/* The number of the name in that key, or 0. */
uint32_t wiring_name(wiring_t *wiring, const map_entity_t *entity, const char *key);

/* Whether it waits to be set off by name. One that only another game's monsters or items would set
 * off does not, since it would wait for ever. */
bool wiring_waits(wiring_t *wiring, const map_entity_t *entity);

/* For an entity that has been made from `entity`, with its name and target. */
void wiring_warn_of_loose_ends(wiring_t *wiring, const map_entity_t *entity, const entity_t *made);

/* The point that its `target` names. It fails the job if there is none. */
const map_entity_t *wiring_destination(wiring_t *wiring, const map_entity_t *entity);

#endif
