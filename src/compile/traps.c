#include "compile/traps.h"

#include "level/refuge.h"
#include "level/trace.h"

#include <string.h>

#define MOST_WARNINGS 16

/* The materials are not read until the level is played, so this goes by the shipped names. */
static surface_flags_t *guess_flags(job_t *job, const level_t *level)
{
    surface_flags_t *flags = JOB_NEW(job, surface_flags_t, level->textures.count);
    for (uint32_t i = 0; i < level->textures.count; i++) {
        const char *name = level_texture_name(level, i);
        name += name[0] == '*';
        if (strncmp(name, "kill", strlen("kill")) == 0 ||
            strncmp(name, "lava", strlen("lava")) == 0)
            flags[i] = SURFACE_KILL;
    }
    return flags;
}

static bool warn_of_footing(job_t *job, const level_t *level, const entity_t *entity, int line)
{
    const bool is_start = entity->kind == ENTITY_START;
    const char *name = is_start ? "start" : "checkpoint";
    vec3_t feet;
    const refuge_t refuge = refuge_find(level, entity, &feet);
    if (refuge == REFUGE_MOVED)
        report_warning(job->report, job->name, line,
                       "this %s is not on firm ground, so the runner is put at %d %d %d", name,
                       fix16_to_int(feet.x), fix16_to_int(feet.y), fix16_to_int(feet.z));
    else if (refuge == REFUGE_NONE)
        report_warning(job->report, job->name, line, "this %s has no firm ground near it; %s", name,
                       is_start ? "add a floor that is at least 64 across"
                                : "it takes a split, but nobody comes back to it");
    return refuge != REFUGE_AS_DRAWN;
}

static void check_skies(job_t *job, const level_t *level, const output_t *output)
{
    numbering_t skies = {0};
    for (uint32_t i = 0; i < level->entities.count; i++) {
        const char *sky = level_string(level, level->entities.items[i].ambience.sky);
        if (job_number(job, &skies, sky, strlen(sky)) == LEVEL_MAX_SKIES)
            job_fail(job, output->entity_lines.items[i], "a level may have %d skies at most",
                     LEVEL_MAX_SKIES);
    }
}

void traps_report(job_t *job, const output_t *output)
{
    level_t level = output_level(output);
    level.texture_flags = guess_flags(job, &level);
    check_skies(job, &level, output);
    for (uint32_t i = 0, warnings = 0; i < level.entities.count && warnings < MOST_WARNINGS; i++) {
        const entity_t *entity = &level.entities.items[i];
        if (entity->kind == ENTITY_START || entity->kind == ENTITY_CHECKPOINT)
            warnings += warn_of_footing(job, &level, entity, output->entity_lines.items[i]);
    }
}
