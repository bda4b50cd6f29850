#include "level/splice.h"

#include "level/level.h"
#include "level/relight.h"
#include "level/splice_things.h"
#include "level/splice_trees.h"

#include <string.h>

#define MOST_TEXTURES 256 /* of one part */

static uint32_t texture_number(splicer_t *splicer, const char *name, const texture_swap_t *swap)
{
    while (swap && swap->from && strcmp(swap->from, name) != 0)
        swap++;
    name = swap && swap->from ? swap->to : name;
    const uint32_t count = SPLICER_COUNT(splicer->textures, string_ref_t);
    const string_ref_t *known = BUFFER_ITEMS(splicer->textures, string_ref_t);
    for (uint32_t i = 0; i < count && !splicer->strings.failed; i++)
        if (strcmp((const char *)splicer->strings.data + known[i], name) == 0)
            return i;
    const string_ref_t string = splice_string(splicer, name);
    SPLICER_ADD(splicer->textures, string);
    return count;
}

static void add_brushes(splicer_t *splicer, const splice_part_t *part, const uint32_t *textures)
{
    const level_t *level = part->level;
    const uint32_t first_normal = SPLICER_COUNT(splicer->normals, normal_t);
    for (uint32_t i = 0; i < level->normals.count; i++) {
        const normal_t normal = stance_normal(&part->stance, level->normals.items[i]);
        SPLICER_ADD(splicer->normals, normal);
    }
    for (uint32_t i = 0; i < level->brushes.count; i++) {
        brush_t brush = level->brushes.items[i];
        brush.bounds = stance_box(&part->stance, brush.bounds);
        brush.first_side += SPLICER_COUNT(splicer->sides, brush_side_t);
        SPLICER_ADD(splicer->brushes, brush);
    }
    for (uint32_t i = 0; i < level->sides.count; i++) {
        const brush_side_t *from = &level->sides.items[i];
        const plane_t plane = {level->normals.items[side_normal(from)], from->distance};
        const brush_side_t side = {(first_normal + side_normal(from)) << SIDE_TEXTURE_BITS |
                                       textures[side_texture(from)],
                                   stance_plane(&part->stance, plane).distance};
        SPLICER_ADD(splicer->sides, side);
    }
}

static void add_surfaces(splicer_t *splicer, const splice_part_t *part, const uint32_t *textures)
{
    const level_t *level = part->level;
    const stance_t *stance = &part->stance;
    for (uint32_t i = 0; i < level->vertices.count; i++) {
        const vec3_t vertex = stance_point(stance, level->vertices.items[i]);
        SPLICER_ADD(splicer->vertices, vertex);
    }
    for (uint32_t i = 0; i < level->surfaces.count; i++) {
        surface_t surface = level->surfaces.items[i];
        surface.plane = stance_plane(stance, surface.plane);
        surface.origin = stance_point(stance, surface.origin);
        for (int axis = 0; axis < 2; axis++) {
            surface.step[axis] = stance_direction(stance, surface.step[axis]);
            surface.axis[axis] = stance_direction(stance, surface.axis[axis]);
        }
        surface.texture = textures[surface.texture];
        surface.first_light += (uint32_t)splicer->light.size;
        SPLICER_ADD(splicer->surfaces, surface);
    }
    uint8_t indices[LIGHT_COLOURS];
    relight_match(&level->world, indices);
    uint8_t *light = buffer_grow(&splicer->light, level->light.count);
    for (uint32_t i = 0; light && i < level->light.count; i++)
        light[i] = indices[level->light.items[i]];
}

static void add_part(splicer_t *splicer, int number)
{
    const splice_part_t *part = &splicer->splice->parts[number];
    uint32_t textures[MOST_TEXTURES] = {0};
    for (uint32_t i = 0; i < part->level->textures.count; i++)
        textures[i] = texture_number(splicer, level_texture_name(part->level, i), part->swaps);
    splicer->firsts[number] = (firsts_t){.brush = SPLICER_COUNT(splicer->brushes, brush_t),
                                         .vertex = SPLICER_COUNT(splicer->vertices, vec3_t),
                                         .surface = SPLICER_COUNT(splicer->surfaces, surface_t)};
    if (part->is_solid)
        add_brushes(splicer, part, textures);
    add_surfaces(splicer, part, textures);
    box_t *bounds = &splicer->world.bounds;
    for (int i = 0; i < 3; i++) {
        bounds->min.axis[i] = int_min(bounds->min.axis[i], part->box.min.axis[i]);
        bounds->max.axis[i] = int_max(bounds->max.axis[i], part->box.max.axis[i]);
    }
}

/* The first part says where the sun is. */
static void begin_world(splicer_t *splicer)
{
    const splice_t *splice = splicer->splice;
    world_t *world = &splicer->world;
    (void)splice_string(splicer, "");
    world->bounds = splice->parts->box;
    world->title = splice_string(splicer, splice->title);
    world->ambience = splice->fog;
    world->ambience.sky = splice_string(splicer, splice->sky);
    world->ambience.music = splice_string(splicer, splice->music);
    world->to_sun = stance_direction(&splice->parts->stance, splice->parts->level->world.to_sun);
    world->sun_colour = splice->sun_colour;
    world->shade_colour = splice->shade_colour;
    relight_make_colours(world);
}

/* Moves a list to the level's own memory. NULL if that, or the list, has run out. */
static const void *keep(arena_t *memory, buffer_t *list, size_t item_size, uint32_t *count)
{
    void *items = list->failed ? NULL : arena_alloc(memory, list->size, 1);
    if (items && list->size > 0)
        memcpy(items, list->data, list->size);
    *count = (uint32_t)(list->size / item_size);
    buffer_free(list);
    return items;
}

static bool keep_lists(level_t *level, splicer_t *splicer)
{
    bool kept = true;
#define KEEP(list)                                                                               \
    kept &= (level->list.items = keep(&level->memory, &splicer->list, sizeof *level->list.items, \
                                      &level->list.count)) != NULL
    KEEP(entities);
    KEEP(textures);
    KEEP(collision_nodes);
    KEEP(leaf_brushes);
    KEEP(brushes);
    KEEP(sides);
    KEEP(normals);
    KEEP(draw_nodes);
    KEEP(faces);
    KEEP(corners);
    KEEP(vertices);
    KEEP(surfaces);
    KEEP(light);
    KEEP(strings);
    KEEP(movers);
    KEEP(outlines);
    KEEP(outline_points);
#undef KEEP
    return kept;
}

/* Half of the world's size, so that no sum of a part's place and its shift can overflow. */
static bool part_fits(const splice_part_t *part)
{
    const box_t half = box_grown((box_t){0}, LEVEL_EXTENT / 2 * FIX_ONE);
    const box_t whole = box_grown((box_t){0}, LEVEL_EXTENT * FIX_ONE);
    const box_t *bounds = &part->level->world.bounds;
    return part->level->textures.count <= MOST_TEXTURES && box_contains(&half, bounds->min) &&
           box_contains(&half, bounds->max) && box_contains(&whole, part->stance.shift);
}

const char *splice_levels(level_t *level, const splice_t *splice)
{
    splicer_t splicer = {.splice = splice};
    *level = (level_t){0};
    if (splice->part_count < 1 || splice->part_count > PARTING_MAX_BOXES)
        return "it has too many parts, or none";
    for (int i = 0; i < splice->part_count; i++)
        if (!part_fits(&splice->parts[i]))
            return "one of its parts is too large";

    begin_world(&splicer);
    for (int i = 0; i < splice->part_count; i++)
        add_part(&splicer, i);
    splice_things(&splicer);
    const bool is_parted = splice_trees(&splicer);
    level->world = splicer.world;
    const char *fault = !keep_lists(level, &splicer) ? "there is not enough memory for it"
                        : !is_parted                 ? "its parts overlap"
                                                     : level_complete(level);
    if (fault)
        level_close(level);
    return fault;
}
