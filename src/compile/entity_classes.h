/* Every class of entity that the compiler knows, and the keys that it reads from each. */
#ifndef COMPILE_ENTITY_CLASSES_H
#define COMPILE_ENTITY_CLASSES_H

#include "compile/map.h"
#include "level/entity.h"

#define CLASS_MAX_KEYS 12

typedef enum {
    CLASS_WORLD,
    CLASS_SOLID,       /* its brushes are part of the world */
    CLASS_SCENERY,     /* its brushes are seen, and not solid */
    CLASS_MOVER,       /* its brushes move */
    CLASS_POINT,       /* becomes an entity_t at its `origin` */
    CLASS_TRIGGER,     /* becomes an entity_t round its brushes */
    CLASS_SPARE_START, /* serves when there is no info_player_start */
    CLASS_LIGHT,
    CLASS_PLACE, /* a point that only marks where another entity leads */
} class_role_t;

typedef struct {
    const char *name;
    class_role_t role;
    entity_kind_t kind; /* for points, triggers and movers */
    bool borrowed;      /* read for the sake of other games' maps, and not in the editor kit */
    const char *keys[CLASS_MAX_KEYS]; /* besides classname and origin; ends with NULL */
} entity_class_t;

extern const entity_class_t entity_classes[];
extern const size_t entity_class_count;

/* In any letter case. Quake's `light_torch` and its kin count as `light`. NULL if unknown. */
const entity_class_t *entity_class_find(const char *name);

/* Of an entity of a map. */
const entity_class_t *entity_class_of(const map_entity_t *entity);

bool entity_class_is(const map_entity_t *entity, const char *name);

#endif
