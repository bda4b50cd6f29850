#include "tour/stops.h"

#include "math/random.h"

#define TRIES 10000
#define FLATTEST_WALL (FINE_ONE / 10 * 7)
#define HEADROOM F16(24)

/* Up, then away, then down. */
static const struct {
    int rise, reach, drop;
} flights[] = {{0, 0, 0}, {120, 250, 0}, {60, 600, 500}};

static const int pitches[] = {20, -10, -20, -30, -45, -70};

static bool find_floor(vec3_t *feet, const level_t *level, shape_t body, uint32_t *seed)
{
    const face_t *face = &level->faces.items[random_next(seed) % level->faces.count];
    if (level->surfaces.items[face->surface].plane.normal.z < FLATTEST_WALL)
        return false;
    const uint32_t *corners = &level->corners.items[face->first_corner];
    vec3_t point = vec3_lerp(level->vertices.items[corners[random_next(seed) % face->corner_count]],
                             level->vertices.items[corners[random_next(seed) % face->corner_count]],
                             random_between(seed, 0, FIX_ONE));
    trace_t trace =
        trace_sweep(level, body, vec3_raised(point, HEADROOM), vec3(0, 0, -2 * HEADROOM));
    *feet = vec3_raised(trace.end, FIX_ONE);
    return trace.hit && !trace.stuck;
}

bool stop_pick(stop_t *stop, const level_t *level, shape_t body, uint32_t *seed)
{
    for (int tries = 0; tries < TRIES && level->faces.count > 0; tries++) {
        vec3_t feet;
        if (!find_floor(&feet, level, body, seed))
            continue;
        size_t kind = random_next(seed) % COUNT_OF(flights);
        angle_t heading = random_next(seed);
        fix16_t reach = random_between(seed, 0, flights[kind].reach) * FIX_ONE;
        fix16_t drop = random_between(seed, 0, flights[kind].drop) * FIX_ONE;
        feet = trace_sweep(level, body, feet, vec3(0, 0, flights[kind].rise * FIX_ONE)).end;
        feet = trace_sweep(level, body, feet, vec3_scale(vec3_from_yaw(heading), reach)).end;
        feet = trace_sweep(level, body, feet, vec3(0, 0, -drop)).end;
        *stop = (stop_t){fix16_to_int(feet.x), fix16_to_int(feet.y), fix16_to_int(feet.z),
                         pitches[random_next(seed) % COUNT_OF(pitches)], 0};
        if (trace_fits(level, body, vec3(stop->x * FIX_ONE, stop->y * FIX_ONE, stop->z * FIX_ONE)))
            return true;
    }
    return false;
}
