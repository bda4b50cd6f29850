#include "sim/check.h"

#include <string.h>

/* These are well above anything that the tuning's ranges allow, and keep every sum in 16.16. */
#define UNIT (FIX_ONE + FIX_ONE / 64)
#define MAX_TICKS INT16_MAX
#define MAX_STATE_TICKS F16(20000)
#define MAX_SPEED F16(10000)
#define MAX_RIDE F16(2400)
#define MAX_POINT F16(24000)
#define MAX_PITCH TURN_DEG(80)
#define MAX_TURN_SPEED TURN_DEG(45)
#define CLOSE F16(1000)
#define IN_SIGHT F16(8000)
#define MAX_FALL F16(32000)

/* Every word of a field lies from `low` to `high`. Angles, sets of bits and counts that wrap may be
 * anything, and are not listed. */
typedef struct {
    const char *name;
    size_t offset, size;
    int32_t low, high;
} range_t;

// clang-format off
#define RANGE(field, low, high) {#field, offsetof(sim_t, field), sizeof(((sim_t *)0)->field), low, high}
#define WITHIN(field, limit) RANGE(field, -(limit), limit)
#define FLAG(field) RANGE(field, 0, 1)
#define SHARE(field) RANGE(field, 0, FIX_ONE)
#define TICKS(field) RANGE(field, 0, MAX_TICKS)

static const range_t RANGES[] = {
    RANGE(player.state, 0, STATE_COUNT - 1), RANGE(player.state_ticks, 0, MAX_STATE_TICKS),
    SHARE(player.progress), RANGE(player.time_scale, F16(0.01), FIX_ONE),
    WITHIN(player.position, MOVE_WORLD_EDGE), WITHIN(player.velocity, MAX_SPEED),
    RANGE(player.height, F16(4), F16(128)), WITHIN(player.pitch, TURN_DEG(90)),
    RANGE(player.energy, 0, ENERGY_FULL), FLAG(player.exhausted), TICKS(player.recovery_wait_ticks),

    WITHIN(player.ground_normal, UNIT), RANGE(player.ground_normal.z, F16(0.4), UNIT),
    WITHIN(player.floor_height, MAX_POINT), FLAG(player.sprinting), FLAG(player.coasting),
    FLAG(player.blocked), TICKS(player.sprint_charge), RANGE(player.run_length, 0, IN_SIGHT),
    TICKS(player.stagger_ticks), RANGE(player.landing_speed, 0, MAX_SPEED),
    WITHIN(player.carried_speed, MAX_SPEED),

    RANGE(player.launch, 0, LAUNCH_COUNT - 1), RANGE(player.launch_speed, 0, MAX_SPEED),
    FLAG(player.jump_held), TICKS(player.grace_ticks), TICKS(player.wall_grace_ticks),
    TICKS(player.regrab_ticks), TICKS(player.slipping_ticks), TICKS(player.wall_jumps),

    WITHIN(player.wall_normal, UNIT), WITHIN(player.wall_point, MAX_POINT),
    WITHIN(player.spent_wall, UNIT), WITHIN(player.grip_normal, UNIT), FLAG(player.resting),
    RANGE(player.lunge_ticks, 0, 2 * TICKS_PER_SECOND), TICKS(player.lunge_wait_ticks),
    WITHIN(player.lunge_right, UNIT), WITHIN(player.lunge_up, UNIT),

    WITHIN(player.ledge_point, MAX_POINT), FLAG(player.cornering),
    WITHIN(player.ledge_up_from, MAX_POINT), WITHIN(player.ledge_up_to, MAX_POINT),
    WITHIN(player.ledge_up_lead, CLOSE), TICKS(player.ledge_up_ticks), FLAG(player.mantling),

    RANGE(player.aimed_from, 0, STATE_COUNT - 1), RANGE(player.aimed_from_ticks, 0, MAX_STATE_TICKS),
    WITHIN(player.hook_point, MAX_POINT), FLAG(player.can_hook), WITHIN(player.target_point, MAX_POINT),
    TICKS(player.presses), TICKS(player.duck_ticks), TICKS(player.roll_ticks), FLAG(player.stick_is_old),

    WITHIN(player.ride.velocity, MAX_RIDE), WITHIN(player.ride.throwing, MAX_RIDE), WITHIN(player.ride.wind, MAX_RIDE),
    TICKS(player.ride.throwing_ticks), WITHIN(player.ride.anchor, MAX_POINT), WITHIN(player.ride.anchor_at_rest, MAX_POINT),
    RANGE(player.line_place, 0, 2 * IN_SIGHT), WITHIN(player.line_way, UNIT), TICKS(player.line_wait_ticks),

    FLAG(player.target_is_picked), RANGE(player.flow.move, 0, STATE_COUNT + LAUNCH_COUNT - 1),
    RANGE(player.flow.last_move, 0, STATE_COUNT + LAUNCH_COUNT - 1), TICKS(player.flow.window_ticks),
    TICKS(player.flow.links), TICKS(player.flow.recent),

    SHARE(camera.draw_back), RANGE(camera.headroom, 0, CLOSE), SHARE(camera.way.trust), TICKS(camera.way.against_ticks), FLAG(camera.in_shaft),
    TICKS(camera.released_ticks), RANGE(camera.aim_right, INT8_MIN, INT8_MAX), TICKS(camera.aim_step_ticks),
    FLAG(camera.aim_holds_over),

    WITHIN(camera.view.pitch, MAX_PITCH), RANGE(camera.view.fov, TURN_DEG(30), TURN_DEG(130)),
    SHARE(camera.fade), FLAG(camera.first_person), SHARE(camera.aim_blend),
    RANGE(camera.height, 0, CLOSE), RANGE(camera.distance, 0, CLOSE), SHARE(camera.arm_share),
    SHARE(camera.duck_blend), FLAG(camera.stays_low), SHARE(camera.rise_behind),
    WITHIN(camera.side_goal, CLOSE), WITHIN(camera.side, CLOSE),

    TICKS(camera.look_ticks), WITHIN(camera.look_right, -2 * INT8_MIN), TICKS(camera.idle_ticks),
    TICKS(camera.recenter_ticks), FLAG(camera.pitch_is_chosen),
    WITHIN(camera.follow_yaw_speed, MAX_TURN_SPEED), WITHIN(camera.follow_pitch_speed, MAX_TURN_SPEED),
    WITHIN(camera.turn_pitch, 2 * MAX_PITCH), WITHIN(camera.turn_speed, MAX_TURN_SPEED),
    TICKS(camera.turn_ticks), TICKS(camera.turn_length), TICKS(camera.stick_ticks), FLAG(camera.stick_looks),

    RANGE(race.ticks, 0, INT32_MAX), FLAG(race.finished), RANGE(race.falls, 0, INT32_MAX),
    WITHIN(race.respawn_at, F16(LEVEL_EXTENT)), RANGE(race.split_count, 0, RACE_MAX_SPLITS),
    RANGE(race.splits, 0, INT32_MAX), RANGE(race.collected, 0, LEVEL_MAX_ENTITIES),
    RANGE(race.marks.used, 0, LEVEL_MAX_ENTITIES / 32),

    RANGE(machinery.fraction, 0, FIX_ONE / INSTANTS_A_TICK), RANGE(machinery.step, 0, INSTANTS_A_TICK),
    RANGE(machinery.timers, -ENTITY_MAX_COUNT, INT32_MAX - INSTANTS_FOR_EVER / 2), RANGE(machinery.timers[0], 0, 0),
};
// clang-format on

static const char *field_out_of_range(const sim_t *sim)
{
    for (const range_t *range = RANGES; range < RANGES + COUNT_OF(RANGES); range++)
        for (size_t at = 0; at < range->size; at += sizeof(int32_t)) {
            int32_t word = 0;
            memcpy(&word, (const char *)sim + range->offset + at, sizeof word);
            if (word < range->low || word > range->high)
                return range->name;
        }
    return NULL;
}

static bool is_entity_or_none(const level_t *level, int32_t entity)
{
    return entity >= ENTITY_NONE && entity < (int32_t)level->entities.count;
}

/* A point that the state does not use is left over from an earlier one, and may be far away. */
static const char *player_fault(const player_t *player, const level_t *level)
{
    state_t stance = player_stance(player);
    vec3_t feet = player->position;
    bool holds_ledge = state_flags[stance] & HOLDS_LEDGE;
    bool shows_rope =
        state_flags[player->state] & USES_HOOKSHOT || player->events & EVENT_HOOK_MISS;
    if (!(state_flags[player->aimed_from] & CAN_AIM))
        return "player.aimed_from";
    if (player->texture >= level->textures.count && player->texture != 0)
        return "player.texture";
    if (!is_entity_or_none(level, player->target) ||
        !is_entity_or_none(level, player->hooked_drone) ||
        (player->target != ENTITY_NONE && !vec3_is_near(player->target_point, feet, IN_SIGHT)))
        return "player.target";
    if (!vec3_is_near(vec3(feet.x, feet.y, player->floor_height), feet, MAX_FALL))
        return "player.floor_height";
    if (state_is_on_wall(stance) && !vec3_is_near(player->wall_point, feet, CLOSE))
        return "player.wall_point";
    if (holds_ledge && !vec3_is_near(player->ledge_point, feet, CLOSE))
        return "player.ledge_point";
    if (stance == STATE_LEDGE_UP &&
        (player->ledge_up_ticks == 0 || !vec3_is_near(player->ledge_up_from, feet, CLOSE) ||
         !vec3_is_near(player->ledge_up_to, feet, CLOSE)))
        return "player.ledge_up";
    if (shows_rope && !vec3_is_near(player->hook_point, feet, IN_SIGHT))
        return "player.hook_point";
    return NULL;
}

static const char *camera_fault(const camera_t *camera, vec3_t feet, const level_t *level)
{
    const int32_t shortest_turn_ticks = 4;
    if (!is_entity_or_none(level, camera->way.point) ||
        !is_entity_or_none(level, camera->way.scanned))
        return "camera.way";
    if (!vec3_is_near(camera->view.eye, feet, CLOSE) || !vec3_is_near(camera->feet, feet, CLOSE) ||
        !vec3_is_near(camera->pivot, feet, CLOSE))
        return "camera.eye";
    if (camera->turn_length > 0 && camera->turn_length < shortest_turn_ticks)
        return "camera.turn_length";
    return NULL;
}

static bool is_near_mover(const level_t *level, uint32_t mover, vec3_t point)
{
    if (mover == MOVER_NONE || mover > level->movers.count)
        return mover == MOVER_NONE;
    box_t around = box_grown(level_mover(level, mover)->reach, IN_SIGHT / 2);
    return box_contains(&around, point);
}

static const char *ride_fault(const player_t *player, const level_t *level)
{
    state_t stance = player_stance(player);
    vec3_t hold = stance == STATE_HOOK ? player->hook_point : player->position;
    if (player->mover > level->movers.count || player->hook_mover > level->movers.count ||
        player->ride.mover != (stance == STATE_AIR ? MOVER_NONE : player->mover) ||
        !is_near_mover(level, player->ride.mover, hold))
        return "player.mover";
    if (player->ride.mover != MOVER_NONE && !vec3_is_zero(player->ride.anchor) &&
        !vec3_is_near(player->ride.anchor_at_rest, level_mover(level, player->ride.mover)->pivot,
                      MOVER_MAX_SIZE * FIX_ONE + CLOSE))
        return "player.ride";
    if (!(state_flags[stance] & HOLDS_LINE))
        return NULL;
    const entity_t *line = player->line >= 0 && is_entity_or_none(level, player->line)
                               ? &level->entities.items[player->line]
                               : NULL;
    return line && (line->kind == ENTITY_BAR || line->kind == ENTITY_ZIPLINE) &&
                   line->mover == player->mover &&
                   (line->mover || vec3_is_near(line->origin, player->position,
                                                ENTITY_LONGEST_LINE * FIX_ONE + CLOSE))
               ? NULL
               : "player.line";
}

static const char *race_fault(const sim_t *sim, const level_t *level)
{
    const race_t *race = &sim->race;
    if (!is_entity_or_none(level, race->hint) || !is_entity_or_none(level, race->zone))
        return "race.zone";
    if (race->collectable_count != race_count(level, ENTITY_COLLECTABLE))
        return "race.collectable_count";
    return sim->machinery.timer_count == level->world.timer_count ? NULL : "machinery.timer_count";
}

const char *sim_find_fault(const sim_t *sim, const level_t *level)
{
    const char *fault = field_out_of_range(sim);
    fault = fault ? fault : player_fault(&sim->player, level);
    fault = fault ? fault : camera_fault(&sim->camera, sim->player.position, level);
    fault = fault ? fault : ride_fault(&sim->player, level);
    return fault ? fault : race_fault(sim, level);
}
