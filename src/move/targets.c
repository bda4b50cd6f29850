#include "move/targets.h"

bool targets_next(const tick_t *tick, target_t *target)
{
    const level_t *level = tick->level;
    const tuning_t *tuning = tick->tuning;
    const fix16_t range = int_max(tuning->hook.range, tuning->assist.range) + tuning->body.height;
    const uint32_t kinds = 1U << ENTITY_DRONE | 1U << ENTITY_TARGET | 1U << ENTITY_COLLECTABLE;
    for (target->entity++; level_seek(level, kinds, &target->entity); target->entity++) {
        const uint32_t kind = level->entities.items[target->entity].kind;
        if (kind == ENTITY_COLLECTABLE && marks_has(tick->surroundings->marks, target->entity))
            continue;
        target->point = machinery_locate(tick->surroundings->machinery, level, target->entity);
        target->is_drone = kind == ENTITY_DRONE;
        if (vec3_is_near(target->point, tick->player->position, range))
            return true;
    }
    return false;
}
