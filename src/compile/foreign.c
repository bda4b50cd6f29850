#include "compile/foreign.h"

#include "compile/keys.h"
#include "compile/solids.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define CORNER_NAME_SIZE 32
#define BOX_SIDES 6
#define MAX_TRAVELLERS 4096 /* each looks through the whole map, and far fewer can be compiled */

typedef struct {
    job_t *job;
    const map_t *source;
    map_t result;
    int travellers;
} translation_t;

static bool says(const map_entity_t *entity, const twin_pair_t *pair)
{
    const map_key_t *key = map_key(entity, pair->key);
    return !key || strcasecmp(key->value, pair->value) == 0;
}

static bool fits(const twin_t *twin, const map_entity_t *entity)
{
    return (!twin->when.key[0] || says(entity, &twin->when)) &&
           (!twin->unless.key[0] || !says(entity, &twin->unless));
}

static map_brush_t make_box(job_t *job, point_t foot, const twin_t *twin, int line)
{
    const double half = fix16_to_dbl(twin->box[0]) / 2;
    const point_t ends[2] = {point_sub(foot, point(half, half, 0)),
                             point_add(foot, point(half, half, fix16_to_dbl(twin->box[1])))};
    map_brush_t brush = {JOB_NEW(job, map_side_t, BOX_SIDES), BOX_SIDES, line};
    for (int i = 0; i < BOX_SIDES; i++) {
        const point_t normal = point_on_axis(i / 2, i % 2 ? 1 : -1);
        brush.sides[i] = (map_side_t){
            {normal, point_dot(normal, ends[i % 2])}, mapping_default(normal), "trigger", line};
    }
    return brush;
}

static void add_brush(job_t *job, map_entity_t *made, map_brush_t brush, const twin_t *twin)
{
    if (twin->texture[0])
        brush.sides = job_copy(job, brush.sides, (size_t)brush.side_count, sizeof *brush.sides);
    for (int i = 0; twin->texture[0] && i < brush.side_count; i++)
        brush.sides[i].texture = twin->texture;
    LIST_ADD(job, made->brushes, brush);
}

static const map_entity_t *find_named(const map_t *map, const char *name)
{
    for (uint32_t i = 0; name[0] && i < map->count; i++)
        if (strcasecmp(map_value(&map->items[i], "targetname"), name) == 0)
            return &map->items[i];
    return NULL;
}

static bounds_t bounds_of(job_t *job, const map_entity_t *entity)
{
    bounds_t bounds = bounds_empty();
    for (uint32_t i = 0; i < entity->brushes.count; i++) {
        solid_t solid;
        if (solid_build(job, &entity->brushes.items[i], &solid))
            bounds_join(&bounds, &solid.bounds);
    }
    return bounds;
}

/* The point is where the middle of the brushes goes, and a train goes by its lowest corner. */
static void add_corners(translation_t *translation, map_entity_t *train, const map_entity_t *entity,
                        const twin_t *twin)
{
    job_t *job = translation->job;
    if (++translation->travellers > MAX_TRAVELLERS)
        job_fail(job, entity->line, "too many things move; remove some");
    const map_entity_t *end = find_named(translation->source, map_value(entity, twin->travel));
    const bounds_t bounds = bounds_of(job, entity);
    if (!end || bounds.min.x > bounds.max.x) {
        report_warning(job->report, job->name, entity->line,
                       "the \"%s\" of this %s names no point, so it stands still", twin->travel,
                       twin->foreign);
        train->keys.count = 0;
        map_set(job, train, "classname", "func_wall");
        return;
    }
    const point_t shift = point_sub(keys_origin(job, end), bounds_centre(&bounds));
    const double wait = fix16_to_dbl(twin->wait);
    char names[2][CORNER_NAME_SIZE];
    for (int i = 0; i < 2; i++)
        (void)snprintf(names[i], sizeof names[i], "twin %d %d", translation->travellers, i);
    map_set(job, train, "target", names[0]);
    for (int i = 0; i < 2; i++) {
        map_entity_t corner = {.line = entity->line};
        map_set(job, &corner, "classname", "path_corner");
        map_set(job, &corner, "targetname", names[i]);
        map_set(job, &corner, "target", names[1 - i]);
        const point_t place = point_along(bounds.min, shift, i);
        map_set_numbers(job, &corner, "origin", place.axis, 3);
        map_set_numbers(job, &corner, "wait", &wait, 1);
        LIST_ADD(job, translation->result, corner);
    }
}

static void add_twin(translation_t *translation, const map_entity_t *entity, const twin_t *twin)
{
    job_t *job = translation->job;
    map_entity_t made = {.line = entity->line};
    map_set(job, &made, "classname", twin->class);
    for (int i = 0; i < twin->set_count; i++)
        map_set(job, &made, twin->sets[i].key, twin->sets[i].value);
    double angle = 0;
    if (twin->turn && keys_numbers(job, entity, "angle", 1, FAR_AWAY, &angle))
        map_set_numbers(job, &made, "angle", &(double){angle + fix16_to_dbl(twin->turn)}, 1);

    const point_t origin =
        point_add(keys_origin(job, entity), point(0, 0, fix16_to_dbl(twin->raise)));
    if (twin->box[0])
        add_brush(job, &made, make_box(job, origin, twin, entity->line), twin);
    else if (entity->brushes.count == 0)
        map_set_numbers(job, &made, "origin", origin.axis, 3);
    for (uint32_t i = 0; i < entity->brushes.count; i++)
        add_brush(job, &made, entity->brushes.items[i], twin);
    if (twin->travel[0])
        add_corners(translation, &made, entity, twin);
    LIST_ADD(job, translation->result, made);
}

void foreign_translate(job_t *job, map_t *map)
{
    const twin_t *twins = job->options->twins,
                 *end = twins ? twins + job->options->twin_count : NULL;
    translation_t translation = {.job = job, .source = map};
    for (uint32_t i = 0; i < map->count; i++) {
        const map_entity_t *entity = &map->items[i];
        const char *class = map_value(entity, "classname");
        bool is_foreign = false;
        for (const twin_t *twin = twins; twin != end; twin++) {
            if (strcasecmp(twin->foreign, class) != 0 || !fits(twin, entity))
                continue;
            is_foreign = true;
            if (strcmp(twin->class, "none") != 0)
                add_twin(&translation, entity, twin);
        }
        if (!is_foreign)
            LIST_ADD(job, translation.result, *entity);
    }
    if (translation.result.count == 0)
        job_fail(job, 0, "it has no entity with the \"classname\" \"worldspawn\"");
    *map = translation.result;
}
