#include "level/terrain.h"

terrain_t terrain_around(terrain_room_t *room, const level_t *level, const machinery_t *machinery,
                         vec3_t centre, fix16_t reach)
{
    terrain_t terrain = {level, room->items, 0};
    const box_t near = box_grown((box_t){centre, centre}, reach);
    for (uint32_t number = 1; number <= level->movers.count; number++) {
        const mover_t *mover = level_mover(level, number);
        if (mover->collision_root == 0 || !box_overlaps(&mover->reach, &near))
            continue;
        placed_t *placed = &room->items[terrain.count];
        placed->mover = number;
        placed->placement = machinery_place(machinery, level, number);
        placed->bounds = placement_box(&placed->placement, &mover->bounds);
        terrain.count += placed->placement.is_solid && box_overlaps(&placed->bounds, &near);
    }
    return terrain;
}

const placed_t *terrain_find(const terrain_t *terrain, uint32_t mover)
{
    for (int i = 0; i < terrain->count; i++)
        if (terrain->movers[i].mover == mover)
            return &terrain->movers[i];
    return NULL;
}
