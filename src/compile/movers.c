#include "compile/movers.h"

#include "compile/motion_keys.h"

#include <ctype.h>
#include <strings.h>

#define FASTEST_SPIN 720 /* degrees a second */
#define SHORTEST_PERIOD 0.25
#define LONGEST_PERIOD 3600
#define DOOR_NOTICES point(60, 60, 8) /* a runner who is this near */
#define LIFT_LIP 8
#define AT_A_MOVER 26.0

/* Quake's `spawnflags` of a door. */
enum {
    DOOR_STARTS_OPEN = 1 << 0,
    DOOR_STANDS_ALONE = 1 << 2,
    DOOR_TOGGLES = 1 << 5,
};

static bounds_t shifted(bounds_t bounds, point_t shift)
{
    return (bounds_t){point_add(bounds.min, shift), point_add(bounds.max, shift)};
}

static void reach_to(moving_part_t *part, point_t shift)
{
    bounds_t there = shifted(part->bounds, shift);
    bounds_join(&part->reach, &there);
}

static _Noreturn void fail_for_leaving(job_t *job, const moving_part_t *part)
{
    job_fail(job, part->source->line,
             "this %s leaves the world; keep all of its motion within %d of the origin",
             map_value(part->source, "classname"), LEVEL_EXTENT);
}

static void slide(job_t *job, moving_part_t *part, point_t from, point_t to, double usual_speed)
{
    double speed = motion_keys_speed(job, part->source, usual_speed, 0, ENTITY_MAX_SPEED);
    double length = point_length(point_sub(to, from)), travel = length / speed * INSTANTS_A_SECOND;
    reach_to(part, from);
    reach_to(part, to);
    if (!bounds_are_within(&part->reach, LEVEL_EXTENT))
        fail_for_leaving(job, part);
    if (length > MOVER_MAX_SIZE || travel > INSTANTS_LONGEST)
        job_fail(job, part->source->line, "a mover may slide %d units at most, in two hours",
                 MOVER_MAX_SIZE);
    part->mover.motion = MOTION_SLIDE;
    part->mover.from = point_to_vec3(from);
    part->mover.to = point_to_vec3(to);
    part->mover.travel = int_max(real_round(travel), 1);
}

/* By its own length along `angle`, less the lip that stays behind. */
static point_t opening_shift(job_t *job, const moving_part_t *part, double usual_lip)
{
    point_t way = motion_keys_direction(job, part->source);
    double lip =
        keys_number(job, part->source, "lip", usual_lip, -2 * LEVEL_EXTENT, 2 * LEVEL_EXTENT);
    point_t across = point(fabs(way.x), fabs(way.y), fabs(way.z));
    return point_scale(way, point_dot(across, bounds_size(&part->bounds)) - lip);
}

/* Quake takes a wait of 0 for the usual one. */
static void read_switching(wiring_t *wiring, moving_part_t *part, double usual_wait)
{
    entity_t *entity = &part->entity;
    entity->wait = motion_keys_time(wiring->job, part->source, "wait", usual_wait, true);
    entity->wait = entity->wait ? entity->wait : real_round(usual_wait * INSTANTS_A_SECOND);
    entity->delay = motion_keys_time(wiring->job, part->source, "delay", 0, false);
    entity->name = wiring_name(wiring, part->source, "targetname");
    entity->target = wiring_name(wiring, part->source, "target");
    entity->timer = 1;
}

static void read_door(wiring_t *wiring, moving_part_t *part)
{
    job_t *job = wiring->job;
    bool is_secret = entity_class_is(part->source, "func_door_secret");
    uint32_t flags = is_secret ? 0 : motion_keys_spawn_flags(job, part->source);
    point_t ends[2] = {point(0, 0, 0), opening_shift(job, part, is_secret ? 0 : 8)};
    bool starts_open = flags & DOOR_STARTS_OPEN;
    slide(job, part, ends[starts_open], ends[!starts_open], 100);
    read_switching(wiring, part, 3);
    if (flags & DOOR_TOGGLES) {
        part->entity.flags |= ENTITY_TOGGLES;
        part->entity.wait = INSTANTS_FOR_EVER;
    }
    if (!wiring_waits(wiring, part->source))
        part->entity.flags |= ENTITY_BY_ENTERING;
}

static void read_button(wiring_t *wiring, moving_part_t *part)
{
    slide(wiring->job, part, point(0, 0, 0), opening_shift(wiring->job, part, 4), 40);
    read_switching(wiring, part, 1);
    part->entity.flags = ENTITY_BY_TOUCH;
}

/* It is drawn at the top of its travel. */
static void read_lift(wiring_t *wiring, moving_part_t *part)
{
    double height =
        keys_number(wiring->job, part->source, "height", 0, -2 * LEVEL_EXTENT, 2 * LEVEL_EXTENT);
    height = height != 0 ? height : bounds_size(&part->bounds).z - LIFT_LIP;
    slide(wiring->job, part, point(0, 0, -height), point(0, 0, 0), 150);
    read_switching(wiring, part, 3);
    part->entity.flags =
        ENTITY_BY_RIDING | (wiring_waits(wiring, part->source) ? ENTITY_PARKED : 0);
}

static void read_crumble(wiring_t *wiring, moving_part_t *part)
{
    const double usual_delay = 0.5;
    part->mover.motion = MOTION_CRUMBLE;
    read_switching(wiring, part, 3);
    part->entity.delay = motion_keys_time(wiring->job, part->source, "delay", usual_delay, false);
    part->entity.flags = ENTITY_BY_TOUCH;
    reach_to(part, point(0, 0, 0));
}

static void read_train(wiring_t *wiring, moving_part_t *part)
{
    job_t *job = wiring->job;
    part->mover.motion = MOTION_PATH;
    part->mover.pivot = point_to_vec3(part->bounds.min);
    part->entity.speed =
        real_to_fix(motion_keys_speed(job, part->source, 100, 0, ENTITY_MAX_SPEED));
    if (wiring_waits(wiring, part->source)) {
        part->entity.name = wiring_name(wiring, part->source, "targetname");
        part->entity.timer = 1;
    }
    const map_entity_t *corner = wiring_destination(wiring, part->source);
    part->entity.origin = point_to_vec3(keys_origin(job, corner));
    for (uint32_t passed = 0; passed < LEVEL_MAX_ENTITIES; passed++) {
        if (!entity_class_is(corner, "path_corner"))
            job_fail(job, corner->line, "a func_train leads here, so this must be a path_corner");
        reach_to(part, point_sub(keys_origin(job, corner), part->bounds.min));
        name_t *name = &wiring->names.items[wiring_name(wiring, corner, "targetname")];
        if (name->visitor == part->source || !wiring_name(wiring, corner, "target"))
            break;
        name->visitor = part->source;
        corner = wiring_destination(wiring, corner);
    }
}

static point_t read_axis(job_t *job, const map_entity_t *source, int usual)
{
    static const char *const NAMES[] = {"x", "y", "z"};
    const map_key_t *key = keys_find(job, source, "axis");
    if (!key || !key->value[0])
        return point_on_axis(usual, 1);
    for (int axis = 0; axis < (int)COUNT_OF(NAMES); axis++)
        if (strcasecmp(key->value, NAMES[axis]) == 0)
            return point_on_axis(axis, 1);
    point_t axis = point(0, 0, 0);
    if (!isalpha((unsigned char)key->value[0]))
        keys_numbers(job, source, "axis", 3, FAR_AWAY, axis.axis);
    if (point_length(axis) < ON_PLANE)
        job_fail(job, key->line,
                 "\"axis\" is \"%.32s\", and must be x, y, z, or a direction such as \"1 1 0\"",
                 key->value);
    return point_normalize(axis);
}

/* Gives its axis. */
static point_t read_cycle(job_t *job, moving_part_t *part, motion_t motion, int usual_axis,
                          double degrees_a_second)
{
    const double phase = keys_number(job, part->source, "phase", 0, -1, 1);
    part->mover.motion = motion;
    const point_t axis = read_axis(job, part->source, usual_axis);
    part->mover.axis = point_to_normal(axis);
    part->mover.rate = real_to_angle(degrees_a_second / INSTANTS_A_SECOND);
    part->mover.phase = real_to_angle(phase * 360);
    return axis;
}

static double read_rate(job_t *job, const moving_part_t *part)
{
    return 360 / keys_number(job, part->source, "period", 4, SHORTEST_PERIOD, LONGEST_PERIOD);
}

static void reach_by_circle(moving_part_t *part, point_t centre, point_t axis, double radius)
{
    point_t spread;
    for (int i = 0; i < 3; i++)
        spread.axis[i] = radius * sqrt(real_max(1 - axis.axis[i] * axis.axis[i], 0));
    bounds_join(&part->reach, &(bounds_t){point_sub(centre, spread), point_add(centre, spread)});
}

/* A swing is taken to go all the way round. */
static void reach_round(job_t *job, moving_part_t *part, point_t axis)
{
    const point_t pivot = point_from_vec3(part->mover.pivot);
    for (const solid_t *solid = part->solids.items; solid < part->solids.items + part->solids.count;
         solid++)
        for (int i = 0; i < solid->face_count; i++)
            for (int j = 0; j < solid->faces[i].polygon.count; j++) {
                point_t arm = point_sub(solid->faces[i].polygon.corners[j], pivot);
                if (real_max(fabs(arm.x), real_max(fabs(arm.y), fabs(arm.z))) >= MOVER_MAX_RADIUS)
                    job_fail(job, part->source->line,
                             "a mover that turns must lie within %d units of its pivot",
                             MOVER_MAX_RADIUS);
                reach_by_circle(part, point_along(pivot, axis, point_dot(arm, axis)), axis,
                                point_length(point_cross(arm, axis)));
            }
}

static void read_spin(wiring_t *wiring, moving_part_t *part)
{
    job_t *job = wiring->job;
    point_t axis =
        read_cycle(job, part, MOTION_SPIN, 2,
                   motion_keys_speed(job, part->source, 100, -FASTEST_SPIN, FASTEST_SPIN));
    reach_round(job, part, axis);
}

static void read_swing(wiring_t *wiring, moving_part_t *part)
{
    job_t *job = wiring->job;
    point_t axis = read_cycle(job, part, MOTION_SWING, 0, read_rate(job, part));
    part->mover.amplitude =
        (turn_t)real_to_angle(keys_number(job, part->source, "degrees", 30, -170, 170));
    reach_round(job, part, axis);
}

static void read_bob(wiring_t *wiring, moving_part_t *part)
{
    job_t *job = wiring->job;
    point_t axis = read_cycle(job, part, MOTION_BOB, 2, read_rate(job, part));
    double height = keys_number(job, part->source, "height", 32, -MOVER_MAX_SIZE, MOVER_MAX_SIZE);
    point_t most = point_scale(axis, height);
    part->mover.to = point_to_vec3(most);
    reach_to(part, most);
    reach_to(part, point_scale(most, -1));
}

/* The `origin` brush marks the pivot, and is no part of the mover. */
static void read_brushes(job_t *job, moving_part_t *part)
{
    const map_entity_t *source = part->source;
    solid_list_t all = {0};
    solids_add_all(job, &all, source, keys_number(job, source, "solid", 1, 0, 1) != 0);
    const solid_t *origin = NULL;
    for (uint32_t i = 0; i < all.count; i++)
        if (all.items[i].is_origin)
            origin = &all.items[i];
        else
            LIST_ADD(job, part->solids, all.items[i]);
    if (part->solids.count == 0)
        job_fail(job, source->line, "a %s needs a brush to move", map_value(source, "classname"));
    part->bounds = solids_bounds(&part->solids);
    point_t size = bounds_size(&part->bounds);
    if (size.axis[point_main_axis(size)] >= MOVER_MAX_SIZE)
        job_fail(job, source->line, "a mover must be less than %d units across", MOVER_MAX_SIZE);
    point_t pivot = bounds_centre(&part->bounds);
    if (entity_class_is(source, "func_rotating") || entity_class_is(source, "func_pendulum"))
        pivot = origin                      ? bounds_centre(&origin->bounds)
                : map_key(source, "origin") ? keys_origin(job, source)
                                            : pivot;
    part->mover.pivot = point_to_vec3(pivot);
    part->entity.origin = part->mover.pivot;
}

static moving_part_t read_part(wiring_t *wiring, const map_entity_t *source)
{
    static const struct {
        const char *class;
        void (*read)(wiring_t *wiring, moving_part_t *part);
    } READERS[] = {
        {"func_door", read_door},     {"func_door_secret", read_door}, {"func_button", read_button},
        {"func_plat", read_lift},     {"func_crumble", read_crumble},  {"func_train", read_train},
        {"func_rotating", read_spin}, {"func_pendulum", read_swing},   {"func_bobbing", read_bob},
    };
    moving_part_t part = {source, .reach = bounds_empty(), .entity = {.kind = ENTITY_MOVER}};
    read_brushes(wiring->job, &part);
    for (size_t i = 0; i < COUNT_OF(READERS); i++)
        if (entity_class_is(source, READERS[i].class))
            READERS[i].read(wiring, &part);
    if (!bounds_are_within(&part.reach, LEVEL_EXTENT))
        fail_for_leaving(wiring->job, &part);
    return part;
}

static bool is_linkable_door(job_t *job, const moving_part_t *part)
{
    return entity_class_is(part->source, "func_door") &&
           !(motion_keys_spawn_flags(job, part->source) & DOOR_STANDS_ALONE);
}

/* Doors that touch are the leaves of one, and open together. Each notices a runner near any. */
static void link_doors(const wiring_t *wiring, part_list_t *parts)
{
    job_t *job = wiring->job;
    const name_t *names = wiring->names.items;
    uint32_t groups[LEVEL_MAX_MOVERS];
    for (uint32_t i = 0; i < parts->count; i++) {
        groups[i] = i;
        for (uint32_t j = 0; j < i && is_linkable_door(job, &parts->items[i]); j++) {
            if (!bounds_overlap(&parts->items[i].bounds, &parts->items[j].bounds) ||
                !is_linkable_door(job, &parts->items[j]))
                continue;
            for (uint32_t k = 0, absorbed = groups[i]; k <= i; k++)
                groups[k] = groups[k] == absorbed ? groups[j] : groups[k];
        }
    }
    for (uint32_t i = 0; i < parts->count; i++) {
        entity_t *entity = &parts->items[i].entity;
        bounds_t field = parts->items[i].bounds;
        for (uint32_t j = 0; j < parts->count; j++) {
            const entity_t *leaf = &parts->items[j].entity;
            if (groups[j] != groups[i])
                continue;
            bounds_join(&field, &parts->items[j].bounds);
            if ((!entity->name && leaf->name) ||
                (!names[entity->name].is_live && names[leaf->name].is_live)) {
                entity->name = leaf->name;
                entity->flags &= leaf->flags | ~(uint32_t)ENTITY_BY_ENTERING;
            }
        }
        field = (bounds_t){point_sub(field.min, DOOR_NOTICES), point_add(field.max, DOOR_NOTICES)};
        field = bounds_within(&field, LEVEL_EXTENT);
        entity->bounds = entity->flags & ENTITY_BY_ENTERING
                             ? bounds_to_box(&field)
                             : (box_t){entity->origin, entity->origin};
    }
}

part_list_t movers_gather(wiring_t *wiring)
{
    part_list_t parts = {0};
    for (uint32_t i = 0; i < wiring->map->count; i++) {
        const map_entity_t *source = &wiring->map->items[i];
        const entity_class_t *class = entity_class_of(source);
        if (!class || class->role != CLASS_MOVER)
            continue;
        if (parts.count == LEVEL_MAX_MOVERS)
            job_fail(wiring->job, source->line, "a level may have %d movers at most",
                     LEVEL_MAX_MOVERS);
        moving_part_t part = read_part(wiring, source);
        part.mover.bounds = bounds_to_box(&part.bounds);
        part.mover.reach = bounds_to_box(&part.reach);
        part.entity.mover = parts.count + 1;
        LIST_ADD(wiring->job, parts, part);
    }
    link_doors(wiring, &parts);
    return parts;
}

static bool is_at(const moving_part_t *part, point_t spot)
{
    for (uint32_t i = 0; i < part->solids.count; i++) {
        const solid_t *solid = &part->solids.items[i];
        bounds_t near = bounds_grown(&solid->bounds, AT_A_MOVER);
        bool is_near = solid->blocks && bounds_overlap(&near, &(bounds_t){spot, spot});
        for (int j = 0; j < solid->face_count && is_near; j++)
            is_near = flat_height(&solid->faces[j].side->flat, spot) <= AT_A_MOVER;
        if (is_near)
            return true;
    }
    return false;
}

uint32_t movers_find_at(const part_list_t *parts, point_t from, point_t to)
{
    for (uint32_t i = 0; i < parts->count; i++)
        if (is_at(&parts->items[i], from) && is_at(&parts->items[i], to))
            return i + 1;
    return MOVER_NONE;
}
