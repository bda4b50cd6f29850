#include "show/things.h"

#include "render/life.h"

#include <stdlib.h>

#define MARK_HEIGHT F16(84)
#define BOB F16(2.5)
#define LIFE_RANGE 2200
#define BIRD_SPEED 130                            /* units a second */
#define A_SECOND (UINT32_MAX / INSTANTS_A_SECOND) /* as a rate: one turn in that time */
#define SHOWN_KINDS                                                             \
    (1U << ENTITY_COLLECTABLE | 1U << ENTITY_CHECKPOINT | 1U << ENTITY_FINISH | \
     1U << ENTITY_DRONE | 1U << ENTITY_BANNER | 1U << ENTITY_BIRDS)

int32_t things_distance(const scene_t *scene, vec3_t point)
{
    int32_t distance = 0;
    for (int i = 0; i < 3; i++)
        distance = int_max(distance, abs((point.axis[i] >> FIX_BITS) -
                                         (scene->viewpoint.eye.axis[i] >> FIX_BITS)));
    return distance;
}

/* What is only decoration counts as further off. */
static int32_t unimportance(const scene_t *scene, const prop_t *prop)
{
    bool is_life = prop->kind == PROP_BANNER || prop->kind == PROP_BIRD;
    return things_distance(scene, prop->position) + (is_life ? THINGS_RANGE - LIFE_RANGE : 0);
}

/* When the scene is full, the farthest prop makes way. */
static void add_prop(scene_t *scene, prop_t prop)
{
    int32_t farthest = unimportance(scene, &prop);
    if (farthest > THINGS_RANGE)
        return;
    prop_t *slot = scene->prop_count < SCENE_MAX_PROPS ? &scene->props[scene->prop_count++] : NULL;
    for (int i = 0, full = !slot; full && i < SCENE_MAX_PROPS; i++)
        if (unimportance(scene, &scene->props[i]) > farthest) {
            slot = &scene->props[i];
            farthest = unimportance(scene, slot);
        }
    if (slot)
        *slot = prop;
}

static void add_floating(scene_t *scene, prop_kind_t kind, vec3_t position, angle_t spin)
{
    add_prop(scene, (prop_t){kind, vec3_raised(position, wave(spin, BOB)), .spin = spin});
}

/* They circle in a loose line, and glide between bursts of beats. */
static void add_birds(scene_t *scene, const entity_t *flock, uint32_t clock)
{
    const int32_t radius = int_clamp(flock->vector.x >> FIX_BITS, 1, LIFE_RANGE);
    if (things_distance(scene, flock->origin) > LIFE_RANGE + radius)
        return;
    const angle_t rate = A_SECOND * BIRD_SPEED / (uint32_t)(radius * 44 / 7);
    for (uint32_t i = 0; i < (uint32_t)flock->count; i++) {
        const angle_t round = clock * rate + (angle_t)flock->origin.x * 9973 -
                              i * (ANGLE_DEG(57) / (uint32_t)radius) * 70;
        const angle_t own = i * ANGLE_DEG(137), effort = clock * (A_SECOND / 4) + own;
        vec3_t position =
            vec3_along(flock->origin, vec3_from_yaw(round), radius * FIX_ONE + wave(own, F16(40)));
        position.z += wave(effort - ANGLE_QUARTER, F16(24)) + wave(own * 2, F16(20));
        const angle_t beat = effort < ANGLE_HALF ? effort * 12 : 0;
        add_prop(scene, (prop_t){PROP_BIRD, position, round + ANGLE_QUARTER, beat, flock->colour});
    }
}

void things_add(scene_t *scene, const level_t *level, const sim_t *sim)
{
    const uint32_t clock = sim->machinery.clock;
    const angle_t spin = clock << 17; /* a turn in 128 ticks */
    for (int32_t i = 0; level_seek(level, SHOWN_KINDS, &i); i++) {
        const entity_t *entity = &level->entities.items[i];
        const bool is_marked = marks_has(&sim->race.marks, i);
        if (entity->kind == ENTITY_COLLECTABLE && !is_marked) {
            add_floating(scene, PROP_COLLECTABLE, entity->origin,
                         spin + (angle_t)i * ANGLE_DEG(50));
        } else if (entity->kind == ENTITY_CHECKPOINT) {
            add_floating(scene, is_marked ? PROP_CHECKPOINT_REACHED : PROP_CHECKPOINT,
                         vec3_raised(entity->origin, MARK_HEIGHT), spin);
        } else if (entity->kind == ENTITY_FINISH) {
            vec3_t middle = vec3_lerp(entity->bounds.min, entity->bounds.max, FIX_HALF);
            middle.z = entity->bounds.min.z + MARK_HEIGHT * 5 / 4;
            add_floating(scene, PROP_FINISH, middle, spin);
        } else if (entity->kind == ENTITY_DRONE) {
            add_floating(scene, PROP_DRONE, machinery_locate(&sim->machinery, level, i), spin);
        } else if (entity->kind == ENTITY_BANNER) {
            vec3_t middle =
                vec3_along(entity->origin, vec3_from_yaw(entity->yaw), BANNER_LENGTH / 2);
            add_prop(scene, (prop_t){PROP_BANNER, middle, entity->yaw,
                                     clock * (A_SECOND * 3 / 2) + (angle_t)i * ANGLE_DEG(137),
                                     entity->colour});
        } else if (entity->kind == ENTITY_BIRDS) {
            add_birds(scene, entity, clock);
        }
    }
}
