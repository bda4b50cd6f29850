#include "move/room.h"

#define NEIGHBOURHOOD (3 * 3 * 3)

bool room_find(const terrain_t *terrain, shape_t shape, vec3_t *feet, fix16_t furthest,
               bool in_sight)
{
    /* Upward comes first, since feet are most often just in the floor. */
    static const int8_t STEPS[] = {0, 1, -1};
    const vec3_t middle = vec3_raised(*feet, (shape.low + shape.high) / 2);
    if (terrain_fits(terrain, shape, *feet))
        return true;
    for (fix16_t gap = TRACE_SKIN; gap < furthest; gap += gap / 4 + FIX_HALF) {
        for (int way = 1; way < NEIGHBOURHOOD; way++) {
            vec3_t offset =
                vec3(STEPS[way / 9] * gap, STEPS[way / 3 % 3] * gap, STEPS[way % 3] * gap);
            if (terrain_fits(terrain, shape, vec3_add(*feet, offset)) &&
                !(in_sight && trace_sweep(terrain->level, shape_ray(), middle, offset).hit)) {
                *feet = vec3_add(*feet, offset);
                return true;
            }
        }
    }
    return false;
}
