#include "compile/entities.h"

#include "compile/collision.h"
#include "compile/keys.h"
#include "compile/workings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define START_ABOVE_FEET 24
#define DEFAULT_SKY "day"
#define DEFAULT_FOG_COLOUR 0xcedef4
#define DEFAULT_FOG_START 700
#define DEFAULT_FOG_END 5200
#define MAX_FOG_END 30000
#define DEFAULT_DRONE_SPEED 100
#define MIN_FLOOR_NORMAL 0.7

typedef struct {
    job_t *job;
    wiring_t *wiring;
    const part_list_t *parts;
    output_t *output;
    LIST(const map_entity_t *) sources; /* one for each entity of the output */
} builder_t;

const map_entity_t *entities_world(job_t *job, const map_t *map)
{
    for (uint32_t i = 0; i < map->count; i++) {
        const entity_class_t *class = entity_class_of(&map->items[i]);
        if (class && class->role == CLASS_WORLD)
            return &map->items[i];
    }
    job_fail(job, map->count ? map->items[0].line : 0,
             "the first entity needs the key \"classname\" \"worldspawn\"");
}

static string_ref_t read_text(builder_t *builder, const map_entity_t *entity, const char *name,
                              string_ref_t fallback)
{
    const map_key_t *key = keys_find(builder->job, entity, name);
    return key && key->value[0] ? output_string(builder->job, builder->output, key->value)
                                : fallback;
}

static ambience_t read_ambience(builder_t *builder, const map_entity_t *entity, ambience_t outer)
{
    job_t *job = builder->job;
    double end = keys_number(job, entity, "fog_end", fix16_to_dbl(outer.fog_end), 1, MAX_FOG_END);
    double usual_start = real_min(fix16_to_dbl(outer.fog_start), end / 2);
    ambience_t ambience = {.fog_end = real_to_fix(end)};
    ambience.fog_start =
        real_to_fix(keys_number(job, entity, "fog_start", usual_start, 0, end - 1));
    ambience.fog_colour = keys_colour(job, entity, "fog_colour", outer.fog_colour);
    ambience.sky = read_text(builder, entity, "sky", outer.sky);
    ambience.music = read_text(builder, entity, "music", outer.music);
    return ambience;
}

static void add(builder_t *builder, const map_entity_t *source, entity_t entity)
{
    if (builder->sources.count == LEVEL_MAX_ENTITIES)
        job_fail(builder->job, source->line, "a level may have %d points and triggers at most",
                 LEVEL_MAX_ENTITIES);
    entity.next = ENTITY_NONE;
    entity.ambience = builder->output->world.ambience;
    if (entity.kind == ENTITY_ZONE)
        entity.ambience = read_ambience(builder, source, entity.ambience);
    if (entity.timer && builder->output->world.timer_count == LEVEL_MAX_TIMERS)
        job_fail(builder->job, source->line,
                 "a level may have %d doors, lifts, buttons, crumbling stones and switches at most",
                 LEVEL_MAX_TIMERS);
    entity.timer = entity.timer ? ++builder->output->world.timer_count : 0;
    wiring_warn_of_loose_ends(builder->wiring, source, &entity);
    LIST_ADD(builder->job, builder->output->entities, entity);
    LIST_ADD(builder->job, builder->output->entity_lines, source->line);
    LIST_ADD(builder->job, builder->sources, source);
}

static void add_from(builder_t *builder, const map_entity_t *source, const entity_class_t *class)
{
    job_t *job = builder->job;
    point_t origin;
    bounds_t bounds;
    solid_list_t shape = {0};
    if (class->role == CLASS_TRIGGER)
        solids_add_all(job, &shape, source, false);
    /* In Quake, a switch with no brush still passes on what sets it off. */
    if (class->role == CLASS_TRIGGER && shape.count == 0 && class->kind != ENTITY_SWITCH)
        job_fail(job, source->line, "a %s needs a brush to mark its volume", class->name);
    if (shape.count > 0) {
        bounds = solids_bounds(&shape);
        origin = bounds_centre(&bounds);
        origin.z = bounds.min.z;
    } else {
        origin = class->kind == ENTITY_SWITCH ? point(0, 0, 0) : keys_origin(job, source);
        if (class->kind == ENTITY_START)
            origin.z = real_max(origin.z - START_ABOVE_FEET, -LEVEL_EXTENT);
        bounds = (bounds_t){origin, origin};
    }
    entity_t entity = {
        .kind = class->kind,
        .origin = point_to_vec3(origin),
        .yaw = real_to_angle(keys_number(job, source, "angle", 0, -FAR_AWAY, FAR_AWAY)),
        .bounds = bounds_to_box(&bounds),
    };
    if (class->kind == ENTITY_DRONE)
        entity.speed = real_to_fix(
            keys_number(job, source, "speed", DEFAULT_DRONE_SPEED, 0, ENTITY_MAX_SPEED));
    if (class->kind == ENTITY_COLLECTABLE)
        entity.text = read_text(builder, source, "targetname", 0);
    if (shape.count > 0) {
        entity.text = read_text(builder, source, "message", 0);
        entity.button = read_text(builder, source, "button", 0);
        collision_add_trigger(job, &shape, &entity, builder->output);
    }
    if (workings_read(builder->wiring, builder->parts, source, &entity))
        add(builder, source, entity);
}

static void add_mover(builder_t *builder, const moving_part_t *part)
{
    mover_t mover = part->mover;
    mover.entity = (int32_t)builder->output->entities.count;
    add(builder, part->source, part->entity);
    collision_add_mover(builder->job, &part->solids, &mover, builder->output);
    LIST_ADD(builder->job, builder->output->movers, mover);
}

static bool is_buried(const solid_list_t *solids, point_t spot)
{
    for (uint32_t i = 0; i < solids->count; i++) {
        const solid_t *solid = &solids->items[i];
        int face = 0;
        while (face < solid->face_count && flat_height(&solid->faces[face].side->flat, spot) < 0)
            face++;
        if (solid->blocks && face == solid->face_count)
            return true;
    }
    return false;
}

/* The middle of the largest floor with room above it; failing that, above everything. */
static point_t guess_start(const solid_list_t *solids, const bounds_t *world)
{
    point_t best = bounds_centre(world);
    best.z = world->max.z;
    double largest = 0;
    for (uint32_t i = 0; i < solids->count; i++) {
        const solid_t *solid = &solids->items[i];
        for (int j = 0; j < solid->face_count && solid->blocks; j++) {
            const solid_face_t *face = &solid->faces[j];
            double area = polygon_area(&face->polygon);
            point_t middle = polygon_centre(&face->polygon);
            if (face->side->flat.normal.z > MIN_FLOOR_NORMAL && area > largest &&
                !is_buried(solids, point_add(middle, point(0, 0, START_ABOVE_FEET)))) {
                largest = area;
                best = middle;
            }
        }
    }
    return best;
}

static const map_entity_t *find_start(const map_t *map)
{
    const map_entity_t *spare = NULL;
    for (uint32_t i = 0; i < map->count; i++) {
        const entity_class_t *class = entity_class_of(&map->items[i]);
        if (class && class->role == CLASS_POINT && class->kind == ENTITY_START)
            return &map->items[i];
        if (class && class->role == CLASS_SPARE_START && !spare)
            spare = &map->items[i];
    }
    return spare;
}

static void link_paths(builder_t *builder)
{
    entity_t *entities = builder->output->entities.items;
    const map_entity_t **sources = builder->sources.items;
    for (uint32_t i = 0; i < builder->sources.count; i++) {
        const map_key_t *target = keys_find(builder->job, sources[i], "target");
        bool is_way = entities[i].kind == ENTITY_WAY;
        bool follows_path = entities[i].kind == ENTITY_DRONE || entities[i].kind == ENTITY_PATH ||
                            is_way || (entities[i].kind == ENTITY_MOVER && entities[i].speed > 0);
        if (!follows_path || !target || !target->value[0])
            continue;
        for (uint32_t j = builder->sources.count; j-- > 0;)
            if (entities[j].kind == (is_way ? ENTITY_WAY : ENTITY_PATH) &&
                strcasecmp(map_value(sources[j], "targetname"), target->value) == 0)
                entities[i].next = (int32_t)j;
        if (entities[i].next == ENTITY_NONE)
            report_warning(builder->job->report, builder->job->name, target->line,
                           "no %s has the targetname \"%.64s\", so the path ends here",
                           is_way ? "info_way" : "path_corner", target->value);
    }
}

static void warn_of_unknown_classes(job_t *job, const map_t *map)
{
    char names[REPORT_MAX_LENGTH * 2 / 3] = "";
    numbering_t seen = {0};
    int first_line = 0;
    for (uint32_t i = 0; i < map->count; i++) {
        const map_key_t *key = keys_find(job, &map->items[i], "classname");
        const char *name = key ? key->value : "";
        uint32_t known = seen.keys.count;
        if (entity_class_find(name) || job_number(job, &seen, name, strlen(name)) < known)
            continue;
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%.64s", used ? ", " : "",
                 name[0] ? name : "(no classname)");
        first_line = first_line ? first_line : map->items[i].line;
    }
    if (first_line)
        report_warning(job->report, job->name, first_line, "unknown entities are left out: %s%s",
                       names, strlen(names) == sizeof names - 1 ? "..." : "");
}

/* Adds the points of the way, or else every other point and trigger but the start. */
static void add_all(builder_t *builder, const map_t *map, bool of_the_way)
{
    for (uint32_t i = 0; i < map->count; i++) {
        const entity_class_t *class = entity_class_of(&map->items[i]);
        if (class && (class->role == CLASS_POINT || class->role == CLASS_TRIGGER) &&
            class->kind != ENTITY_START && (class->kind == ENTITY_WAY) == of_the_way)
            add_from(builder, &map->items[i], class);
    }
}

void entities_compile(wiring_t *wiring, const solid_list_t *solids, const part_list_t *parts,
                      output_t *output)
{
    job_t *job = wiring->job;
    const map_t *map = wiring->map;
    builder_t builder = {job, wiring, parts, .output = output};
    const map_entity_t *world = entities_world(job, map);
    int world_line = world->line;
    if (solids->count + parts->count == 0)
        job_fail(job, map->items[0].line, "the map has no brushes; add a floor to stand on");
    bounds_t bounds = solids_bounds(solids);
    for (uint32_t i = 0; i < parts->count; i++)
        bounds_join(&bounds, &parts->items[i].reach);
    const ambience_t usual = {DEFAULT_FOG_COLOUR, DEFAULT_FOG_START * FIX_ONE,
                              DEFAULT_FOG_END * FIX_ONE, output_string(job, output, DEFAULT_SKY),
                              0};
    output->world.bounds = bounds_to_box(&bounds);
    output->world.title = read_text(&builder, world, "message", 0);
    output->world.ambience = read_ambience(&builder, world, usual);

    const map_entity_t *start = find_start(map);
    if (start) {
        add_from(&builder, start, entity_class_of(start));
    } else {
        report_warning(job->report, job->name, world_line,
                       "there is no info_player_start, so the runner starts on the largest floor");
        vec3_t feet = point_to_vec3(guess_start(solids, &bounds));
        add(&builder, world, (entity_t){ENTITY_START, feet, .bounds = {feet, feet}});
    }
    add_all(&builder, map, false);
    for (uint32_t i = 0; i < parts->count; i++)
        add_mover(&builder, &parts->items[i]);
    add_all(&builder, map, true);
    link_paths(&builder);
    warn_of_unknown_classes(job, map);
}
