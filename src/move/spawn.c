/* Putting the runner into a level. */
#include "move/move.h"
#include "move/moves.h"

#define DROP F16(512)
#define FURTHEST_SEARCH F16(4096)
#define NEIGHBOURHOOD (3 * 3 * 3)

/* Looks in ever wider shells, and upward first, since feet are most often just in the floor. */
static vec3_t nearest_room(const level_t *level, shape_t shape, vec3_t feet)
{
    static const int8_t STEPS[] = {0, 1, -1};
    if (trace_fits(level, shape, feet))
        return feet;
    for (fix16_t gap = TRACE_SKIN; gap < FURTHEST_SEARCH; gap += gap / 4 + FIX_HALF) {
        for (int way = 1; way < NEIGHBOURHOOD; way++) {
            vec3_t offset =
                vec3(STEPS[way / 9] * gap, STEPS[way / 3 % 3] * gap, STEPS[way % 3] * gap);
            if (trace_fits(level, shape, vec3_add(feet, offset)))
                return vec3_add(feet, offset);
        }
    }
    return vec3(feet.x, feet.y, (LEVEL_EXTENT + 1) * FIX_ONE);
}

void move_spawn(player_t *player, const level_t *level, const tuning_t *tuning, vec3_t feet,
                angle_t yaw)
{
    *player = (player_t){
        .state = STATE_AIR,
        .time_scale = FIX_ONE,
        .height = tuning->body.height,
        .heading = yaw,
        .yaw = yaw,
        .energy = ENERGY_FULL,
        .ground_normal = VEC3_UP,
        .hooked_drone = ENTITY_NONE,
        .target = ENTITY_NONE,
    };
    command_t command = {0};
    surroundings_t surroundings = {.level = level, .tuning = tuning};
    tick_t tick = tick_begin(player, &command, &surroundings);
    for (int i = 0; i < 3; i++)
        feet.axis[i] = fix16_clamp(feet.axis[i], -LEVEL_EXTENT * FIX_ONE, LEVEL_EXTENT * FIX_ONE);
    player->position = nearest_room(level, body_shape(&tick), vec3_raised(feet, TRACE_SKIN));
    player->floor_height = player->position.z;

    footing_t footing;
    if (body_find_footing(&tick, player->position, DROP, &footing)) {
        body_stand_on(&tick, &footing);
        player->state = STATE_GROUND;
    }
}
