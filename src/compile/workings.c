#include "compile/workings.h"

#include "compile/motion_keys.h"

#include <strings.h>

#define PUSH_GAIN 10
#define ARRIVAL_HEIGHT 3 /* of the feet over a destination, as in Quake */
#define TELEPORT_OPEN_FOR (INSTANTS_A_SECOND / 5)
#define SHORTEST_LINE 16
#define STEEPEST_BAR 0.35 /* the sine of its slope */
#define STEEPEST_ROPE 0.95
#define NO_TOUCH 1 /* Quake's `spawnflags` of a trigger */

static bool is_far_end(wiring_t *wiring, const map_entity_t *source)
{
    uint32_t name = wiring_name(wiring, source, "targetname");
    return !wiring_name(wiring, source, "target") && wiring->names.items[name].is_targeted;
}

static point_t end_of_line(wiring_t *wiring, const map_entity_t *source, bool is_bar)
{
    job_t *job = wiring->job;
    point_t end = keys_origin(job, wiring_destination(wiring, source));
    point_t way = point_sub(end, keys_origin(job, source));
    if (point_length(way) < SHORTEST_LINE || point_length(way) > ENTITY_LONGEST_LINE)
        job_fail(job, source->line, "this %s is %.0f units long, and must be from %d to %d",
                 is_bar ? "bar" : "rope", point_length(way), SHORTEST_LINE, ENTITY_LONGEST_LINE);
    if (fabs(point_normalize(way).z) > (is_bar ? STEEPEST_BAR : STEEPEST_ROPE))
        job_fail(job, source->line, "%s",
                 is_bar ? "a bar must be within 20 degrees of level"
                        : "a rope must be within 70 degrees of level");
    return end;
}

static map_side_t side_of_line(point_t normal, point_t through, const point_t axes[2],
                               const map_side_t *like)
{
    const double texels_a_unit = 2;
    map_side_t side = *like;
    side.flat = (flat_t){normal, point_dot(normal, through)};
    side.mapping = (mapping_t){
        {point_scale(axes[0], texels_a_unit), point_scale(axes[1], texels_a_unit / 2)}, {0, 0}};
    return side;
}

/* Four long sides, with an edge uppermost, and two ends. */
static void add_line(job_t *job, solid_list_t *solids, point_t from, point_t to, double radius,
                     const map_side_t *like)
{
    enum {
        SIDES = 6,
    };
    const point_t along = point_normalize(point_sub(to, from));
    const point_t aside = point_normalize(point_cross(along, point(0, 0, 1)));
    const point_t up = point_cross(aside, along);
    map_side_t *sides = JOB_NEW(job, map_side_t, SIDES);
    for (int i = 0; i < 4; i++) {
        point_t normal = point_normalize(
            point_add(point_scale(aside, i % 2 ? 1 : -1), point_scale(up, i / 2 ? 1 : -1)));
        sides[i] = side_of_line(normal, point_along(from, normal, radius),
                                (point_t[]){point_cross(normal, along), along}, like);
    }
    sides[4] = side_of_line(along, to, (point_t[]){aside, up}, like);
    sides[5] = side_of_line(point_scale(along, -1), from, (point_t[]){aside, up}, like);
    solids_add(job, solids, &(map_brush_t){sides, SIDES, like->line}, false);
}

void workings_add_lines(wiring_t *wiring, part_list_t *parts, solid_list_t *world)
{
    const double bar_radius = 2, rope_radius = 1.5;
    for (uint32_t i = 0; i < wiring->map->count; i++) {
        const map_entity_t *source = &wiring->map->items[i];
        bool is_bar = entity_class_is(source, "info_bar");
        if ((!is_bar && !entity_class_is(source, "info_zipline")) || is_far_end(wiring, source))
            continue;
        point_t from = keys_origin(wiring->job, source), to = end_of_line(wiring, source, is_bar);
        uint32_t mover = movers_find_at(parts, from, to);
        add_line(wiring->job, mover ? &parts->items[mover - 1].solids : world, from, to,
                 is_bar ? bar_radius : rope_radius,
                 &(map_side_t){.texture = is_bar ? "bar" : "rope", .line = source->line});
    }
}

static void read_switch(wiring_t *wiring, const map_entity_t *source, entity_t *entity)
{
    const double usual_wait = 0.2;
    job_t *job = wiring->job;
    bool is_counter = entity_class_is(source, "trigger_counter");
    bool has_volume = entity_class_of(source)->role == CLASS_TRIGGER;
    entity->name = wiring_name(wiring, source, "targetname");
    entity->target = wiring_name(wiring, source, "target");
    entity->delay = motion_keys_time(job, source, "delay", 0, false);
    entity->wait = entity_class_is(source, "trigger_multiple")
                       ? motion_keys_time(job, source, "wait", usual_wait, true)
                   : has_volume || is_counter ? INSTANTS_FOR_EVER
                                              : 0;
    entity->timer = entity->target != 0;
    if (source->brushes.count > 0 && has_volume && entity->timer &&
        !(motion_keys_spawn_flags(job, source) & NO_TOUCH))
        entity->flags = ENTITY_BY_ENTERING;
    /* Monsters are left out, so it counts only what is still there. */
    if (is_counter)
        entity->count =
            int_min((int32_t)keys_number(job, source, "count", 2, 0, FAR_AWAY),
                    int_min(wiring->names.items[entity->name].live_sources, ENTITY_MAX_COUNT));
}

static vec3_t read_force(job_t *job, const map_entity_t *source, double usual_speed, double gain)
{
    const double most = 10000;
    point_t velocity = point_scale(motion_keys_direction(job, source),
                                   gain * motion_keys_speed(job, source, usual_speed, -most, most));
    for (int i = 0; i < 3; i++)
        velocity.axis[i] = real_clamp(velocity.axis[i], -ENTITY_MAX_SPEED, ENTITY_MAX_SPEED);
    return point_to_vec3(velocity);
}

/* One with a name is open only for a moment after it is set off. */
static void read_teleport(wiring_t *wiring, const map_entity_t *source, entity_t *entity)
{
    const map_entity_t *destination = wiring_destination(wiring, source);
    point_t feet = keys_origin(wiring->job, destination);
    feet.z = real_min(feet.z + ARRIVAL_HEIGHT, LEVEL_EXTENT);
    entity->vector = point_to_vec3(feet);
    entity->yaw = vec3_yaw(point_to_vec3(motion_keys_direction(wiring->job, destination)));
    entity->name = wiring_name(wiring, source, "targetname");
    entity->timer = entity->name != 0;
    entity->wait = TELEPORT_OPEN_FOR;
}

static void read_life(job_t *job, const map_entity_t *source, entity_t *entity)
{
    const uint32_t red = 0xd8402c, white = 0xf4f4f0;
    const double usual_radius = 256, most_birds = 8;
    bool is_birds = entity->kind == ENTITY_BIRDS;
    entity->colour = keys_colour(job, source, "colour", is_birds ? white : red);
    if (!is_birds)
        return;
    entity->count = (int32_t)keys_number(job, source, "count", 3, 1, most_birds);
    entity->vector.x = real_to_fix(keys_number(job, source, "radius", usual_radius, 32, 2048));
}

static int32_t checkpoints_needed(wiring_t *wiring, const map_entity_t *finish)
{
    job_t *job = wiring->job;
    const map_key_t *key = keys_find(job, finish, "checkpoints");
    int32_t all = 0;
    for (uint32_t i = 0; key && i < wiring->map->count; i++)
        all += entity_class_is(&wiring->map->items[i], "trigger_checkpoint");
    const double needed = key && strcasecmp(key->value, "all") == 0
                              ? all
                              : keys_number(job, finish, "checkpoints", 0, 0, FAR_AWAY);
    if (key && needed > int_min(all, ENTITY_MAX_COUNT))
        job_fail(job, key->line,
                 "this finish needs %.0f checkpoints; the map has %d, and %d is the limit", needed,
                 (int)all, ENTITY_MAX_COUNT);
    return (int32_t)ceil(needed);
}

bool workings_read(wiring_t *wiring, const part_list_t *parts, const map_entity_t *source,
                   entity_t *entity)
{
    job_t *job = wiring->job;
    const point_t origin = point_from_vec3(entity->origin);
    switch ((entity_kind_t)entity->kind) {
    case ENTITY_FINISH:
        entity->count = checkpoints_needed(wiring, source);
        break;
    case ENTITY_SWITCH:
        read_switch(wiring, source, entity);
        break;
    case ENTITY_PUSH:
        entity->vector = read_force(job, source, 1000, PUSH_GAIN);
        break;
    case ENTITY_WIND:
        entity->vector = read_force(job, source, 200, 1);
        break;
    case ENTITY_TELEPORT:
        read_teleport(wiring, source, entity);
        break;
    case ENTITY_PATH:
        entity->wait = motion_keys_time(job, source, "wait", 0, true);
        break;
    case ENTITY_TARGET:
        entity->mover = movers_find_at(parts, origin, origin);
        break;
    case ENTITY_BAR:
    case ENTITY_ZIPLINE:
        if (is_far_end(wiring, source))
            return false;
        point_t end = end_of_line(wiring, source, entity->kind == ENTITY_BAR);
        entity->vector = point_to_vec3(end);
        entity->mover = movers_find_at(parts, origin, end);
        break;
    case ENTITY_BANNER:
    case ENTITY_BIRDS:
        read_life(job, source, entity);
        break;
    default:
        break;
    }
    return true;
}
