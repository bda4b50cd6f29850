#include "sim/sim.h"

#include "base/checksum.h"
#include "move/carry.h"
#include "sim/contraptions.h"

#include <string.h>

#define CAMERA_REACH F16(600)  /* of the arm, and of all that the camera feels for */
#define SEARCH_REACH F16(4800) /* of a search for room, and of the camera from where that ends */

terrain_t sim_terrain(terrain_room_t *room, const sim_t *sim, const level_t *level)
{
    return terrain_around(room, level, &sim->machinery, sim->player.position, CAMERA_REACH);
}

/* A button that is held through a respawn is not pressed again. */
static void restart_camera(sim_t *sim, const terrain_t *terrain, const tuning_t *tuning)
{
    uint32_t buttons = sim->camera.buttons;
    camera_start(&sim->camera, &sim->player, terrain, tuning);
    sim->camera.buttons = buttons;
}

static void place(sim_t *sim, terrain_room_t *room, const level_t *level, const tuning_t *tuning,
                  vec3_t feet, angle_t yaw)
{
    const terrain_t terrain = terrain_around(room, level, &sim->machinery, feet, SEARCH_REACH);
    move_spawn(&sim->player, &terrain, tuning, feet, yaw);
    restart_camera(sim, &terrain, tuning);
}

void sim_place(sim_t *sim, const level_t *level, const tuning_t *tuning, vec3_t feet, angle_t yaw)
{
    terrain_room_t room;
    place(sim, &room, level, tuning, feet, yaw);
}

void sim_start(sim_t *sim, const level_t *level, const tuning_t *tuning)
{
    memset(sim, 0, sizeof *sim);
    race_start(&sim->race, level);
    machinery_start(&sim->machinery, level);
    sim_place(sim, level, tuning, sim->race.respawn_at, sim->race.respawn_yaw);
}

void sim_reload(sim_t *sim, const level_t *level, const tuning_t *tuning)
{
    const camera_t camera = sim->camera;
    const uint32_t clock = sim->machinery.clock;
    race_start(&sim->race, level);
    machinery_start(&sim->machinery, level);
    sim->machinery.clock = clock;
    sim_place(sim, level, tuning, sim->player.position, sim->player.heading);
    sim->camera.view.yaw = camera.view.yaw;
    sim->camera.view.pitch = camera.view.pitch;
    terrain_room_t room;
    const terrain_t terrain = sim_terrain(&room, sim, level);
    camera_follow(&sim->camera, &sim->player, &(input_t){0}, &terrain, tuning);
}

/* With no teleport, it frees a runner who was crushed. Either may end far from the movers that were
 * placed for this tick. */
static void displace(sim_t *sim, terrain_room_t *room, surroundings_t surroundings,
                     const entity_t *teleport)
{
    const terrain_t terrain =
        terrain_around(room, surroundings.terrain->level, &sim->machinery,
                       teleport ? teleport->vector : sim->player.position, SEARCH_REACH);
    surroundings.terrain = &terrain;
    if (teleport)
        move_teleport(&sim->player, &surroundings, teleport->vector, teleport->yaw);
    else
        move_free(&sim->player, &surroundings);
    restart_camera(sim, &terrain, surroundings.tuning);
}

void sim_tick_logged(sim_t *sim, const level_t *level, const tuning_t *tuning, const input_t *input,
                     probe_log_t *log)
{
    player_t *player = &sim->player;
    race_t *race = &sim->race;
    if (log)
        log->count = 0;
    machinery_tick(&sim->machinery, level, player->time_scale);
    terrain_room_t room;
    const bool may_aim = player->state == STATE_AIM || input->buttons & BUTTON_AIM;
    const terrain_t terrain = terrain_around(&room, level, &sim->machinery, player->position,
                                             CAMERA_REACH + (may_aim ? tuning->hook.range : 0));
    const surroundings_t surroundings = {&terrain, &sim->machinery, &race->marks, tuning, log};

    const vec3_t from = player->position;
    camera_carry(&sim->camera, move_carry(player, &surroundings));
    const command_t command = camera_steer(&sim->camera, player, input, tuning);
    const bool is_crushed = player->events & EVENT_CRUSHED;
    if (!is_crushed)
        move_tick(player, &command, &surroundings);
    const passing_t passing = passing_of(player, from, tuning->body.radius);
    const entity_t *teleport = contraptions_push(player, &surroundings, &passing);
    camera_follow(&sim->camera, player, input, &terrain, tuning);
    contraptions_set_off(&sim->machinery, &terrain, player, &passing);

    race_run_clock(race, input);
    race_tick(race, level, &passing);
    if (player->events & EVENT_KILLED ||
        (is_crushed && level_has_any(level, 1U << ENTITY_CHECKPOINT)))
        race_fall(race);
    if (race->events & RACE_RESPAWNED) {
        place(sim, &room, level, tuning, race->respawn_at, race->respawn_yaw);
    } else if (teleport || is_crushed) {
        displace(sim, &room, surroundings, teleport);
        race->events |= RACE_TELEPORTED;
    }
    sim->ticks++;
}

void sim_tick(sim_t *sim, const level_t *level, const tuning_t *tuning, const input_t *input)
{
    sim_tick_logged(sim, level, tuning, input, NULL);
}

static uint32_t hash_between(uint32_t hash, const void *first, const void *end)
{
    for (const char *at = first; at < (const char *)end; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, at, sizeof word);
        hash = hash_word(hash, word);
    }
    return hash;
}

/* It is taken on every tick of a recording, so the unused ends of the long lists are left out. */
uint32_t sim_hash(const sim_t *sim)
{
    const race_t *race = &sim->race;
    const machinery_t *machinery = &sim->machinery;
    uint32_t hash = hash_between(HASH_START, sim, race->splits + race->split_count);
    hash = hash_between(hash, race->marks.words, race->marks.words + race->marks.used);
    return hash_between(hash, machinery, machinery->timers + 1 + machinery->timer_count);
}
