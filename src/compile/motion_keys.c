#include "compile/motion_keys.h"

#include "level/mover.h"

#define LONGEST_WAIT 3600 /* seconds; a longer one never ends */
#define SLOWEST 0.01

int32_t motion_keys_time(job_t *job, const map_entity_t *entity, const char *key, double fallback,
                         bool may_be_endless)
{
    double seconds = keys_number(job, entity, key, fallback, may_be_endless ? -FAR_AWAY : 0,
                                 may_be_endless ? FAR_AWAY : LONGEST_WAIT);
    return seconds < 0 || seconds > LONGEST_WAIT ? INSTANTS_FOR_EVER
                                                 : real_round(seconds * INSTANTS_A_SECOND);
}

point_t motion_keys_direction(job_t *job, const map_entity_t *entity)
{
    enum {
        UP = -1,
        DOWN = -2,
    };
    double angles[3] = {0, keys_number(job, entity, "angle", 0, -FAR_AWAY, FAR_AWAY), 0};
    keys_numbers(job, entity, "angles", 3, FAR_AWAY, angles);
    double dip = angles[0], yaw = angles[1];
    if (dip == 0 && (yaw == UP || yaw == DOWN))
        return point(0, 0, yaw == UP ? 1 : -1);
    return point(real_cos(yaw) * real_cos(dip), real_sin(yaw) * real_cos(dip), -real_sin(dip));
}

double motion_keys_speed(job_t *job, const map_entity_t *entity, double fallback, double low,
                         double high)
{
    const double given = keys_number(job, entity, "speed", fallback, -FAR_AWAY, FAR_AWAY);
    const double speed = real_clamp(low < 0 ? given : fabs(given), low, high);
    if (speed != given)
        report_warning(job->report, job->name, keys_find(job, entity, "speed")->line,
                       "the \"speed\" of a %s is from %g to %g, so %g is used",
                       map_value(entity, "classname"), low, high, speed);
    if (fabs(speed) < SLOWEST)
        job_fail(job, keys_find(job, entity, "speed")->line,
                 "with a \"speed\" of zero this %s would do nothing; leave the key out for %g",
                 map_value(entity, "classname"), fallback);
    return speed;
}

uint32_t motion_keys_spawn_flags(job_t *job, const map_entity_t *entity)
{
    return (uint32_t)(int64_t)keys_number(job, entity, "spawnflags", 0, INT32_MIN, UINT32_MAX);
}
