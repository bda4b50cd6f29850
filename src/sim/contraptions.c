#include "sim/contraptions.h"

#define TOUCHING F16(1)
#define PUSHING_KINDS (1U << ENTITY_PUSH | 1U << ENTITY_WIND | 1U << ENTITY_TELEPORT)

static bool touches(const terrain_t *terrain, const entity_t *entity, const passing_t *passing)
{
    const box_t near = box_grown(passing->box, TOUCHING);
    if (!box_overlaps(&level_mover(terrain->level, entity->mover)->reach, &near))
        return false;
    const placed_t *placed = terrain_find(terrain, entity->mover);
    shape_t shape = passing->shape;
    shape.radius += TOUCHING;
    return placed && trace_mover(terrain->level, placed, shape, passing->to, VEC3_ZERO).hit;
}

static bool is_met(const terrain_t *terrain, const entity_t *entity, const player_t *player,
                   const passing_t *passing)
{
    if (entity->flags & ENTITY_BY_ENTERING)
        return passing_meets(passing, terrain->level, entity);
    if (entity->kind != ENTITY_MOVER || !(entity->flags & (ENTITY_BY_RIDING | ENTITY_BY_TOUCH)))
        return false;
    if (player->ride.mover == entity->mover)
        return entity->flags & ENTITY_BY_TOUCH || state_is_grounded(player_stance(player));
    return entity->flags & ENTITY_BY_TOUCH && touches(terrain, entity, passing);
}

static bool would_come_back_on(const level_t *level, const entity_t *entity,
                               const passing_t *passing)
{
    if (entity->kind != ENTITY_MOVER)
        return false;
    const mover_t *mover = level_mover(level, entity->mover);
    return mover->motion == MOTION_CRUMBLE && box_overlaps(&mover->bounds, &passing->box);
}

void contraptions_set_off(machinery_t *machinery, const terrain_t *terrain, const player_t *player,
                          const passing_t *passing)
{
    const level_t *level = terrain->level;
    for (int32_t i = 0; machinery->timer_count > 0 && level_seek(level, THING_IS_WIRED, &i); i++) {
        const entity_t *entity = &level->entities.items[i];
        if (entity->flags == 0)
            continue;
        if (is_met(terrain, entity, player, passing))
            machinery_set_off(machinery, level, entity);
        if (would_come_back_on(level, entity, passing))
            machinery_hold_back(machinery, entity);
    }
}

const entity_t *contraptions_push(player_t *player, const surroundings_t *surroundings,
                                  const passing_t *passing)
{
    const level_t *level = surroundings->terrain->level;
    const entity_t *teleport = NULL;
    vec3_t wind = VEC3_ZERO;
    for (int32_t i = 0; level_seek(level, PUSHING_KINDS, &i); i++) {
        const entity_t *entity = &level->entities.items[i];
        if (!passing_meets(passing, level, entity))
            continue;
        if (entity->kind == ENTITY_WIND) {
            wind = entity->vector;
        } else if (entity->kind == ENTITY_PUSH) {
            move_throw(player, surroundings, entity->vector);
        } else if (!entity->timer || surroundings->machinery->timers[entity->timer] > 0) {
            teleport = entity;
        }
    }
    move_blow(player, surroundings, wind);
    return teleport;
}
