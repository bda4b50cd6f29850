/* Putting the runner into a level. */
#include "move/carry.h"
#include "move/move.h"
#include "move/moves.h"
#include "move/room.h"

#define DROP F16(512)
#define FURTHEST_SEARCH F16(4096)

static vec3_t nearest_room(const tick_t *tick, vec3_t feet)
{
    /* From inside a mover, a place on this side of the level's walls comes first. */
    const shape_t shape = body_shape(tick);
    if ((trace_fits(tick->level, shape_ray(), vec3_raised(feet, tick->player->height / 2)) &&
         tick->terrain->count > 0 &&
         room_find(tick->terrain, shape, &feet, FURTHEST_SEARCH, true)) ||
        room_find(tick->terrain, shape, &feet, FURTHEST_SEARCH, false))
        return feet;
    return vec3(feet.x, feet.y, (LEVEL_EXTENT + 1) * FIX_ONE);
}

void move_spawn(player_t *player, const terrain_t *terrain, const tuning_t *tuning, vec3_t feet,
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
    surroundings_t surroundings = {.terrain = terrain, .tuning = tuning};
    tick_t tick = tick_begin(player, &command, &surroundings);
    for (int i = 0; i < 3; i++)
        feet.axis[i] = fix16_clamp(feet.axis[i], -LEVEL_EXTENT * FIX_ONE, LEVEL_EXTENT * FIX_ONE);
    player->position = nearest_room(&tick, vec3_raised(feet, TRACE_SKIN));
    player->floor_height = player->position.z;

    footing_t footing;
    if (body_find_footing(&tick, player->position, DROP, &footing)) {
        body_stand_on(&tick, &footing);
        player->state = STATE_GROUND;
        player->ride.mover = player->mover;
        player->events = 0;
    }
}

void move_teleport(player_t *player, const surroundings_t *surroundings, vec3_t feet, angle_t yaw)
{
    tick_t tick = tick_begin(player, &(command_t){0}, surroundings);
    fix16_t speed = vec3_length(vec3_flat(player_world_velocity(player)));
    carry_drop(&tick, LAUNCH_FALL, vec3_scale(vec3_from_yaw(yaw), speed));
    player->position = nearest_room(&tick, feet);
    player->floor_height = player->position.z;
    player->heading = player->yaw = yaw;
    player->events &= ~(uint32_t)EVENT_HOOK_MISS;
}

void move_free(player_t *player, const surroundings_t *surroundings)
{
    tick_t tick = tick_begin(player, &(command_t){0}, surroundings);
    carry_drop(&tick, LAUNCH_FALL, VEC3_ZERO);
    player->position = nearest_room(&tick, player->position);
    player->floor_height = player->position.z;
}
