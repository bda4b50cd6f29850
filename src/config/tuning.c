#include "config/tuning.h"

#include "base/checksum.h"

#include <string.h>

tuning_t tuning_default(void)
{
    tuning_t tuning;
    config_defaults(&tuning_table, &tuning);
    return tuning;
}

uint32_t tuning_hash(const tuning_t *tuning)
{
    uint32_t hash = HASH_START;
    for (size_t i = 0; i < tuning_table.count; i++)
        hash = hash_word(hash, (uint32_t)config_get(&tuning_table.keys[i], tuning));
    return hash;
}

bool tuning_is_standard(const tuning_t *tuning)
{
    tuning_t standard = tuning_default();
    standard.sprint.automatic = tuning->sprint.automatic;
    standard.aim.look_speed = tuning->aim.look_speed;
    standard.camera = tuning->camera;
    standard.fov = tuning->fov;
    standard.side_offset = tuning->side_offset;
    standard.follow = tuning->follow;
    standard.auto_turn = tuning->auto_turn;
    return memcmp(&standard, tuning, sizeof standard) == 0;
}
