#include "sim/sim.h"

#include "base/checksum.h"

#include <string.h>

#define WORLD_CLOCK_BITS 8

void sim_place(sim_t *sim, const level_t *level, const tuning_t *tuning, vec3_t feet, angle_t yaw)
{
    /* A button that is held through a respawn is not pressed again. */
    uint32_t buttons = sim->camera.buttons;
    move_spawn(&sim->player, level, tuning, feet, yaw);
    camera_start(&sim->camera, &sim->player, level, tuning);
    sim->camera.buttons = buttons;
}

void sim_start(sim_t *sim, const level_t *level, const tuning_t *tuning)
{
    memset(sim, 0, sizeof *sim);
    race_start(&sim->race, level);
    sim_place(sim, level, tuning, sim->race.respawn_at, sim->race.respawn_yaw);
}

void sim_reload(sim_t *sim, const level_t *level, const tuning_t *tuning)
{
    camera_t camera = sim->camera;
    race_start(&sim->race, level);
    sim_place(sim, level, tuning, sim->player.position, sim->player.heading);
    sim->camera.view.yaw = camera.view.yaw;
    sim->camera.view.pitch = camera.view.pitch;
    camera_follow(&sim->camera, &sim->player, &(input_t){0}, level, tuning);
}

void sim_count_world_time(sim_t *sim)
{
    sim->world_clock += (uint32_t)sim->player.time_scale >> (FIX_BITS - WORLD_CLOCK_BITS);
}

void sim_tick_logged(sim_t *sim, const level_t *level, const tuning_t *tuning, const input_t *input,
                     probe_log_t *log)
{
    player_t *player = &sim->player;
    surroundings_t surroundings;
    surroundings.level = level;
    surroundings.tuning = tuning;
    surroundings.log = log;
    if (log)
        log->count = 0;

    race_move_drones(&sim->race, level, player->time_scale);
    race_list_targets(&sim->race, player->position, &surroundings);
    vec3_t from = player->position;
    command_t command = camera_steer(&sim->camera, player, input, tuning);
    move_tick(player, &command, &surroundings);
    camera_follow(&sim->camera, player, input, level, tuning);

    race_run_clock(&sim->race, input);
    race_tick(&sim->race, level, player, from, tuning->body.radius);
    if (sim->race.events & RACE_RESPAWNED)
        sim_place(sim, level, tuning, sim->race.respawn_at, sim->race.respawn_yaw);
    sim->ticks++;
    sim_count_world_time(sim);
}

void sim_tick(sim_t *sim, const level_t *level, const tuning_t *tuning, const input_t *input)
{
    sim_tick_logged(sim, level, tuning, input, NULL);
}

uint32_t sim_hash(const sim_t *sim)
{
    uint32_t hash = HASH_START;
    for (size_t at = 0; at < sizeof *sim; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)sim + at, sizeof word);
        hash = hash_word(hash, word);
    }
    return hash;
}
