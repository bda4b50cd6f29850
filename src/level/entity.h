/* The things in a level that are not its walls. */
#ifndef LEVEL_ENTITY_H
#define LEVEL_ENTITY_H

#include "math/vec3.h"

/* These numbers are stored in .lvl files: add to the end only. */
typedef enum {
    ENTITY_START,       /* info_player_start; `origin` is the feet */
    ENTITY_FINISH,      /* trigger_finish */
    ENTITY_CHECKPOINT,  /* trigger_checkpoint; `origin` is the middle of its bottom */
    ENTITY_KILL,        /* trigger_kill */
    ENTITY_COLLECTABLE, /* item_collectable */
    ENTITY_TARGET,      /* info_target */
    ENTITY_DRONE,       /* info_drone */
    ENTITY_PATH,        /* path_corner */
    ENTITY_HINT,        /* trigger_hint */
    ENTITY_ZONE,        /* trigger_zone */
    ENTITY_VIEW,        /* trigger_view */
    ENTITY_WAY,         /* info_way; these come after all the others */
    ENTITY_KIND_COUNT,
} entity_kind_t;

/* Where a string starts among a level's strings; see level_string. 0 is the empty string. */
typedef uint32_t string_ref_t;

/* The fog, sky and music of a level, or of one zone in it. */
typedef struct {
    uint32_t fog_colour; /* 0xRRGGBB */
    fix16_t fog_start;   /* clear up to here */
    fix16_t fog_end;     /* nothing but fog from here on */
    string_ref_t sky;
    string_ref_t music;
} ambience_t;

#define ENTITY_NONE (-1)
#define ENTITY_MAX_SPEED 2000

typedef struct {
    uint32_t kind; /* an entity_kind_t */
    vec3_t origin;
    angle_t yaw;
    box_t bounds;        /* of a trigger's brushes; just the origin for a point entity */
    int32_t next;        /* drone, path, way: the point that follows, or ENTITY_NONE */
    fix16_t speed;       /* drone: units a second */
    string_ref_t text;   /* hint: the message; zone, collectable: the name */
    string_ref_t button; /* hint: the action whose button is shown, such as "jump" */
    ambience_t ambience; /* zone; what it does not set comes from the world */
} entity_t;

#endif
