#include "compile/entity_classes.h"

#include <string.h>
#include <strings.h>

#define AMBIENCE_KEYS                                                                           \
    "message", "sky", "music", "fog_colour", "fog_start", "fog_end", "sun_angle", "sun_colour", \
        "shade_colour"
#define SWITCH_KEYS "targetname", "target", "wait", "delay"
#define CYCLE_KEYS "period", "phase", "axis", "solid"

const entity_class_t entity_classes[] = {
    {"worldspawn", CLASS_WORLD, .keys = {AMBIENCE_KEYS, "light_spacing"}},
    {"func_group", CLASS_SOLID, .borrowed = true},
    {"func_detail", CLASS_SOLID, .borrowed = true},
    {"func_detail_wall", CLASS_SOLID, .borrowed = true},
    {"func_detail_fence", CLASS_SOLID, .borrowed = true},
    {"func_wall", CLASS_SOLID, .borrowed = true},
    {"func_illusionary", CLASS_SCENERY, .borrowed = false},
    {"func_detail_illusionary", CLASS_SCENERY, .borrowed = true},
    {"info_player_start", CLASS_POINT, ENTITY_START, .keys = {"angle"}},
    {"info_player_deathmatch", CLASS_SPARE_START, ENTITY_START, true, {"angle"}},
    {"info_player_coop", CLASS_SPARE_START, ENTITY_START, true, {"angle"}},
    {"item_collectable", CLASS_POINT, ENTITY_COLLECTABLE, .keys = {"targetname"}},
    {"info_target", CLASS_POINT, ENTITY_TARGET, .keys = {"targetname"}},
    {"info_drone", CLASS_POINT, ENTITY_DRONE, .keys = {"target", "speed"}},
    {"path_corner", CLASS_POINT, ENTITY_PATH, .keys = {"targetname", "target", "wait"}},
    {"info_way", CLASS_POINT, ENTITY_WAY, .keys = {"targetname", "target"}},
    {"trigger_view", CLASS_TRIGGER, ENTITY_VIEW, .keys = {"angle"}},
    {"trigger_finish", CLASS_TRIGGER, ENTITY_FINISH, .keys = {"checkpoints"}},
    {"trigger_checkpoint", CLASS_TRIGGER, ENTITY_CHECKPOINT, .keys = {"angle"}},
    {"trigger_kill", CLASS_TRIGGER, ENTITY_KILL, .borrowed = false},
    {"trigger_hint", CLASS_TRIGGER, ENTITY_HINT, .keys = {"message", "button"}},
    {"trigger_zone", CLASS_TRIGGER, ENTITY_ZONE, .keys = {AMBIENCE_KEYS}},
    {"func_train", CLASS_MOVER, ENTITY_MOVER, .keys = {"targetname", "target", "speed", "solid"}},
    {"func_plat", CLASS_MOVER, ENTITY_MOVER, .keys = {"targetname", "height", "speed", "wait"}},
    {"func_door", CLASS_MOVER, ENTITY_MOVER,
     .keys = {SWITCH_KEYS, "angle", "lip", "speed", "spawnflags"}},
    {"func_door_secret", CLASS_MOVER, ENTITY_MOVER, .borrowed = true},
    {"func_button", CLASS_MOVER, ENTITY_MOVER, .keys = {SWITCH_KEYS, "angle", "lip", "speed"}},
    {"func_rotating", CLASS_MOVER, ENTITY_MOVER, .keys = {"speed", "phase", "axis", "solid"}},
    {"func_pendulum", CLASS_MOVER, ENTITY_MOVER, .keys = {CYCLE_KEYS, "degrees"}},
    {"func_bobbing", CLASS_MOVER, ENTITY_MOVER, .keys = {CYCLE_KEYS, "height"}},
    {"func_crumble", CLASS_MOVER, ENTITY_MOVER, .keys = {SWITCH_KEYS}},
    {"trigger_once", CLASS_TRIGGER, ENTITY_SWITCH, .keys = {"targetname", "target", "delay"}},
    {"trigger_multiple", CLASS_TRIGGER, ENTITY_SWITCH, .keys = {SWITCH_KEYS}},
    {"trigger_secret", CLASS_TRIGGER, ENTITY_SWITCH, .borrowed = true},
    {"trigger_relay", CLASS_POINT, ENTITY_SWITCH, .borrowed = true},
    {"trigger_counter", CLASS_POINT, ENTITY_SWITCH, .borrowed = true},
    {"trigger_push", CLASS_TRIGGER, ENTITY_PUSH, .keys = {"angle", "angles", "speed"}},
    {"trigger_wind", CLASS_TRIGGER, ENTITY_WIND, .keys = {"angle", "angles", "speed"}},
    {"trigger_teleport", CLASS_TRIGGER, ENTITY_TELEPORT, .keys = {"target"}},
    {"info_teleport_destination", CLASS_PLACE, .keys = {"targetname", "angle"}},
    {"info_null", CLASS_PLACE, .borrowed = true},
    {"info_notnull", CLASS_PLACE, .borrowed = true},
    {"info_bar", CLASS_POINT, ENTITY_BAR, .keys = {"targetname", "target"}},
    {"info_zipline", CLASS_POINT, ENTITY_ZIPLINE, .keys = {"targetname", "target"}},
    {"misc_banner", CLASS_POINT, ENTITY_BANNER, .keys = {"angle", "colour"}},
    {"misc_birds", CLASS_POINT, ENTITY_BIRDS, .keys = {"count", "radius", "colour"}},
    {"light", CLASS_LIGHT, .keys = {"light", "_color", "wait", "delay"}},
};

const size_t entity_class_count = COUNT_OF(entity_classes);

const entity_class_t *entity_class_find(const char *name)
{
    if (strncasecmp(name, "light_", strlen("light_")) == 0)
        name = "light";
    for (size_t i = 0; i < entity_class_count; i++)
        if (strcasecmp(name, entity_classes[i].name) == 0)
            return &entity_classes[i];
    return NULL;
}

const entity_class_t *entity_class_of(const map_entity_t *entity)
{
    return entity_class_find(map_value(entity, "classname"));
}

bool entity_class_is(const map_entity_t *entity, const char *name)
{
    return strcasecmp(map_value(entity, "classname"), name) == 0;
}
