#include "level/refuge.h"

#include "level/trace.h"
#include "math/angle.h"

#define BODY shape_capsule(F16(12), F16(56))
#define LIFT_STEP F16(16)
#define SHALLOW F16(64) /* the game lifts a runner out of a floor by so much */
#define DEEP F16(512)
#define LONGEST_DROP F16(8000)
#define RING_STEP F16(48)
#define RINGS 12
#define RING_POINTS 16
#define BRINK F16(24)
#define LEAST_FLOOR_NORMAL F16(0.7)

static bool rise_to_room(const level_t *level, vec3_t *feet, fix16_t most)
{
    for (fix16_t lift = TRACE_SKIN; lift <= most + TRACE_SKIN; lift += LIFT_STEP)
        if (trace_fits(level, BODY, vec3_raised(*feet, lift))) {
            feet->z += lift;
            return true;
        }
    return false;
}

/* Whether a drop from `top` down to `bottom` touches an entity of one of the `kinds`. */
static bool meets(const level_t *level, uint32_t kinds, vec3_t top, vec3_t bottom)
{
    box_t column = box_grown((box_t){bottom, top}, BODY.radius);
    column.min.z = bottom.z;
    column.max.z = top.z + BODY.high + BODY.radius;
    for (int32_t i = 0; level_has_thing(level, i); i++) {
        const entity_t *entity = &level->entities.items[i];
        if (kinds >> entity->kind & 1 && box_overlaps(&entity->bounds, &column) &&
            trace_meets_trigger(level, entity, BODY, top, vec3_sub(bottom, top)))
            return true;
    }
    return false;
}

static trace_t drop(const level_t *level, vec3_t feet)
{
    return trace_sweep(level, BODY, feet, vec3(0, 0, -LONGEST_DROP));
}

static bool is_harmless(const level_t *level, vec3_t feet, const trace_t *fall)
{
    return fall->hit && !fall->stuck && !(fall->flags & SURFACE_KILL) &&
           !(trace_liquid(level, BODY, feet, vec3_sub(fall->end, feet)) & SURFACE_KILL) &&
           !meets(level, 1U << ENTITY_KILL, feet, fall->end);
}

/* A mapper may mean the runner to come down on a mover, or into a push or a teleport. */
static bool is_caught(const level_t *level, vec3_t feet, const trace_t *fall)
{
    const uint32_t catchers = 1U << ENTITY_PUSH | 1U << ENTITY_WIND | 1U << ENTITY_TELEPORT;
    const box_t column = box_grown((box_t){fall->end, feet}, BODY.radius);
    if (meets(level, 1U << ENTITY_KILL, feet, feet))
        return false;
    for (uint32_t i = 0; i < level->movers.count; i++)
        if (level->movers.items[i].collision_root &&
            box_overlaps(&level->movers.items[i].bounds, &column))
            return true;
    return meets(level, catchers, feet, fall->end);
}

/* Takes `feet` to the floor above or below, if that is safe and not at a brink. */
static bool settle(const level_t *level, vec3_t *feet)
{
    vec3_t top = *feet;
    if (!rise_to_room(level, &top, DEEP))
        return false;
    const trace_t fall = drop(level, top);
    if (!is_harmless(level, fall.end, &fall) || fall.normal.z < LEAST_FLOOR_NORMAL ||
        !vec3_is_near(fall.end, VEC3_ZERO, LEVEL_EXTENT * FIX_ONE))
        return false;
    for (int side = 0; side < 4; side++) {
        const vec3_t beside = vec3_along(vec3_raised(fall.end, BRINK),
                                         vec3_from_yaw(ANGLE_DEG(90) * (angle_t)side), BRINK);
        if (!trace_sweep(level, shape_ray(), beside, vec3(0, 0, -3 * BRINK)).hit ||
            meets(level, 1U << ENTITY_KILL, beside, vec3_raised(beside, -BRINK)))
            return false;
    }
    *feet = fall.end;
    return true;
}

/* Each ring begins behind the entity, where the runner came from. */
static bool search_near(const level_t *level, const entity_t *entity, vec3_t *feet)
{
    for (int ring = 0; ring <= RINGS; ring++)
        for (int i = 0; i < (ring ? RING_POINTS : 1); i++) {
            const angle_t aside = (angle_t)((i + 1) / 2) * ANGLE_DEG(360.0 / RING_POINTS);
            const angle_t yaw = entity->yaw + ANGLE_DEG(180) + (i % 2 ? aside : -aside);
            vec3_t spot = vec3_along(entity->origin, vec3_from_yaw(yaw), ring * RING_STEP);
            if (settle(level, &spot) && spot.z >= entity->origin.z - DEEP) {
                *feet = spot;
                return true;
            }
        }
    return false;
}

static vec3_t middle_of(const level_t *level, const face_t *face)
{
    vec3_t middle = VEC3_ZERO;
    for (uint32_t i = 0; i < face->corner_count; i++) {
        const vec3_t corner = level->vertices.items[level->corners.items[face->first_corner + i]];
        for (int axis = 0; axis < 3; axis++)
            middle.axis[axis] += corner.axis[axis] / (int32_t)face->corner_count;
    }
    return middle;
}

/* Takes the middle of the nearest floor that will do. */
static bool search_everywhere(const level_t *level, vec3_t from, vec3_t *feet)
{
    uint32_t nearest = UINT32_MAX;
    for (uint32_t i = 0; i < level->faces.count; i++) {
        const face_t *face = &level->faces.items[i];
        if (level->surfaces.items[face->surface].plane.normal.z < FINE_ONE / 2)
            continue;
        vec3_t spot = middle_of(level, face);
        uint32_t distance = 0;
        for (int axis = 0; axis < 3; axis++)
            distance += fix_abs(spot.axis[axis] / FIX_ONE - from.axis[axis] / FIX_ONE);
        if (distance < nearest && settle(level, &spot)) {
            nearest = distance;
            *feet = spot;
        }
    }
    return nearest != UINT32_MAX;
}

refuge_t refuge_find(const level_t *level, const entity_t *entity, vec3_t *feet)
{
    vec3_t top = entity->origin;
    if (rise_to_room(level, &top, SHALLOW)) {
        const trace_t fall = drop(level, top);
        if (is_harmless(level, top, &fall) || is_caught(level, top, &fall)) {
            *feet = entity->origin;
            return REFUGE_AS_DRAWN;
        }
    }
    const bool found =
        search_near(level, entity, feet) ||
        (entity->kind == ENTITY_START && search_everywhere(level, entity->origin, feet));
    return found ? REFUGE_MOVED : REFUGE_NONE;
}
