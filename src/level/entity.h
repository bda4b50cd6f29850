/* The things in a level that are not its walls. */
#ifndef LEVEL_ENTITY_H
#define LEVEL_ENTITY_H

#include "level/mover.h"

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
    ENTITY_WAY,         /* info_way; in a level, these come after all the others */
    ENTITY_MOVER,       /* func_door, func_train and their like; see mover.h */
    ENTITY_SWITCH,      /* trigger_once, trigger_multiple, and Quake's relays and counters */
    ENTITY_PUSH,        /* trigger_push */
    ENTITY_WIND,        /* trigger_wind */
    ENTITY_TELEPORT,    /* trigger_teleport */
    ENTITY_BAR,         /* info_bar */
    ENTITY_ZIPLINE,     /* info_zipline */
    ENTITY_BANNER,      /* misc_banner */
    ENTITY_BIRDS,       /* misc_birds */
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
#define ENTITY_MAX_COUNT 255
#define ENTITY_LONGEST_LINE 8192           /* a bar or a rope, on each axis */
#define ENTITY_FIXED_WITHIN (32 * FIX_ONE) /* of a mover, a point can be fixed to it */

/* Bits of entity_t.flags. The first three say how the runner sets it off. */
enum {
    ENTITY_BY_ENTERING = 1 << 0, /* its `bounds`, or its brushes if it has any */
    ENTITY_BY_TOUCH = 1 << 1,
    ENTITY_BY_RIDING = 1 << 2,
    ENTITY_TOGGLES = 1 << 3, /* a door that stays open until it is set off again */
    ENTITY_PARKED = 1 << 4,  /* a lift that stays up until it is set off */
};

typedef struct {
    uint32_t kind; /* an entity_kind_t */
    vec3_t origin;
    angle_t yaw;
    box_t bounds;        /* of a trigger's brushes; just the origin for a point entity */
    int32_t next;        /* drone, train, path, way: the point that follows, or ENTITY_NONE */
    fix16_t speed;       /* drone, train: units a second */
    string_ref_t text;   /* hint: the message; zone, collectable: the name */
    string_ref_t button; /* hint: the action whose button is shown, such as "jump" */
    ambience_t ambience; /* zone; what it does not set comes from the world */

    /* Version 1 of the file ends here, and all that follows is zero. */
    uint32_t flags;
    uint32_t first_brush, brush_count; /* a trigger's shape, unless that is just its `bounds` */
    uint32_t mover;                    /* that it is, or that it is fixed to */
    vec3_t vector; /* push, wind: a velocity. teleport, bar, zipline: the other end. birds: x is the
                      radius */
    uint32_t name; /* a number for its targetname, or 0 */
    uint32_t target;     /* the name that it sets off */
    uint32_t timer;      /* from 1, if it can be set off */
    int32_t wait, delay; /* instants */
    int32_t count;       /* switch: the times that it must be set off. birds: how many. finish: the
                            checkpoints that must come first */
    uint32_t colour;     /* banner, birds */
} entity_t;

#endif
