#include "compile/entity_classes.h"

#include <string.h>
#include <strings.h>

#define AMBIENCE_KEYS "message", "sky", "music", "fog_colour", "fog_start", "fog_end"

const entity_class_t entity_classes[] = {
    {"worldspawn", CLASS_WORLD,
     .keys = {AMBIENCE_KEYS, "sun_angle", "sun_colour", "shade_colour", "light_spacing"}},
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
    {"info_target", CLASS_POINT, ENTITY_TARGET, .borrowed = false},
    {"info_drone", CLASS_POINT, ENTITY_DRONE, .keys = {"target", "speed"}},
    {"path_corner", CLASS_POINT, ENTITY_PATH, .keys = {"targetname", "target"}},
    {"info_way", CLASS_POINT, ENTITY_WAY, .keys = {"targetname", "target"}},
    {"trigger_view", CLASS_TRIGGER, ENTITY_VIEW, .keys = {"angle"}},
    {"trigger_finish", CLASS_TRIGGER, ENTITY_FINISH, .borrowed = false},
    {"trigger_checkpoint", CLASS_TRIGGER, ENTITY_CHECKPOINT, .keys = {"angle"}},
    {"trigger_kill", CLASS_TRIGGER, ENTITY_KILL, .borrowed = false},
    {"trigger_hint", CLASS_TRIGGER, ENTITY_HINT, .keys = {"message", "button"}},
    {"trigger_zone", CLASS_TRIGGER, ENTITY_ZONE, .keys = {AMBIENCE_KEYS}},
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
