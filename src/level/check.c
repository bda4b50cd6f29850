#include "level/check.h"

#define MAX_COORDINATE (LEVEL_EXTENT * FIX_ONE)
#define MAX_PLANE_DISTANCE (30000 * FIX_ONE) /* a corner of the level is 28,378 out */

static bool within(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

static bool range_fits(uint32_t first, uint32_t count, uint32_t total)
{
    return (uint64_t)first + count <= total;
}

static bool vec3_within(vec3_t v, fix16_t limit)
{
    return within(v.x, -limit, limit) && within(v.y, -limit, limit) && within(v.z, -limit, limit);
}

static bool box_is_sound(const box_t *box)
{
    return vec3_within(box->min, MAX_COORDINATE) && vec3_within(box->max, MAX_COORDINATE) &&
           box_contains(box, box->min);
}

static bool normal_is_unit(const normal_t *normal)
{
    const int64_t tolerance = (int64_t)1 << 40;
    vec3_t v = vec3(normal->x, normal->y, normal->z);
    if (!vec3_within(v, FINE_ONE))
        return false;
    int64_t error = vec3_dot_wide(v, v) - (int64_t)FINE_ONE * FINE_ONE;
    return error > -tolerance && error < tolerance;
}

static bool plane_is_sound(const plane_t *plane)
{
    return normal_is_unit(&plane->normal) &&
           within(plane->distance, -MAX_PLANE_DISTANCE, MAX_PLANE_DISTANCE);
}

static bool ambience_is_sound(const level_t *level, const ambience_t *ambience)
{
    return ambience->sky < level->strings.count && ambience->music < level->strings.count &&
           ambience->fog_start >= 0 && ambience->fog_end > ambience->fog_start;
}

static bool strings_are_sound(const level_t *level)
{
    if (level->strings.count == 0 || level->strings.items[level->strings.count - 1] != '\0')
        return false;
    /* Any number of names may share one string, and each is read in full. */
    for (uint32_t i = 0, length = 0; i < level->strings.count; i++) {
        length = level->strings.items[i] ? length + 1 : 0;
        if (length > LEVEL_MAX_STRING_LENGTH)
            return false;
    }
    for (uint32_t i = 0; i < level->textures.count; i++)
        if (level->textures.items[i] >= level->strings.count)
            return false;
    return level->textures.count <= LEVEL_MAX_TEXTURES;
}

static bool world_is_sound(const level_t *level)
{
    const world_t *world = &level->world;
    return box_is_sound(&world->bounds) && world->title < level->strings.count &&
           ambience_is_sound(level, &world->ambience) && vec3_within(world->to_sun, FIX_ONE);
}

static bool entities_are_sound(const level_t *level)
{
    uint32_t count = level->entities.count;
    for (uint32_t i = 0; i < count; i++) {
        const entity_t *entity = &level->entities.items[i];
        bool sound = entity->kind < ENTITY_KIND_COUNT && box_is_sound(&entity->bounds) &&
                     vec3_within(entity->origin, MAX_COORDINATE) &&
                     within(entity->next, ENTITY_NONE, (int32_t)count - 1) &&
                     within(entity->speed, 0, ENTITY_MAX_SPEED * FIX_ONE) &&
                     entity->text < level->strings.count && entity->button < level->strings.count &&
                     ambience_is_sound(level, &entity->ambience);
        if (!sound)
            return false;
    }
    return count > 0 && count <= LEVEL_MAX_ENTITIES &&
           level->entities.items[0].kind == ENTITY_START;
}

static bool brushes_are_sound(const level_t *level)
{
    for (uint32_t i = 0; i < level->normals.count; i++)
        if (!normal_is_unit(&level->normals.items[i]))
            return false;
    for (uint32_t i = 0; i < level->sides.count; i++) {
        const brush_side_t *side = &level->sides.items[i];
        if (side_normal(side) >= level->normals.count ||
            side_texture(side) >= level->textures.count ||
            !within(side->distance, -MAX_PLANE_DISTANCE, MAX_PLANE_DISTANCE))
            return false;
    }
    /* Lists that follow one another cannot be shared, so the work stays in step with the size. */
    uint32_t next_side = 0;
    for (uint32_t i = 0; i < level->brushes.count; i++) {
        const brush_t *brush = &level->brushes.items[i];
        if (!box_is_sound(&brush->bounds) || brush->face_count == 0 ||
            brush->face_count > brush->side_count || brush->first_side != next_side ||
            !range_fits(next_side, brush->side_count, level->sides.count))
            return false;
        next_side += brush->side_count;
    }
    for (uint32_t i = 0; i < level->leaf_brushes.count; i++)
        if (level->leaf_brushes.items[i] >= level->brushes.count)
            return false;
    return true;
}

/* A tree must be stored in the order of a depth-first walk, which rules out cycles and sharing. */
typedef struct {
    uint32_t node;
    uint32_t item;
} cursor_t;

static bool take_items(cursor_t *next, uint32_t first, uint32_t count, uint32_t total)
{
    bool in_order = first == next->item && range_fits(first, count, total);
    next->item += count;
    return in_order;
}

static bool collision_subtree_is_sound(const level_t *level, cursor_t *next, int depth)
{
    if (next->node >= level->collision_nodes.count || depth >= LEVEL_MAX_TREE_DEPTH)
        return false;
    const collision_node_t *node = &level->collision_nodes.items[next->node++];
    if (node->axis == COLLISION_LEAF)
        return take_items(next, node->first_brush, node->brush_count, level->leaf_brushes.count);
    return node->axis < COLLISION_LEAF && collision_subtree_is_sound(level, next, depth + 1) &&
           node->above == next->node && collision_subtree_is_sound(level, next, depth + 1);
}

static bool collision_tree_is_sound(const level_t *level)
{
    return collision_subtree_is_sound(level, &(cursor_t){0}, 0);
}

static bool draw_subtree_is_sound(const level_t *level, cursor_t *next, int depth)
{
    if (next->node >= level->draw_nodes.count || depth >= LEVEL_MAX_TREE_DEPTH)
        return false;
    const draw_node_t *node = &level->draw_nodes.items[next->node++];
    for (int i = 0; i < 3; i++)
        if (!within(node->centre[i], -LEVEL_EXTENT, LEVEL_EXTENT) ||
            !within(node->reach[i], 0, LEVEL_EXTENT + 1))
            return false;
    if (!take_items(next, node->first_face, node->face_count, level->faces.count))
        return false;
    for (int i = 0; i < 2; i++)
        if (node->children[i] != DRAW_NO_CHILD &&
            (node->children[i] != next->node || !plane_is_sound(&node->plane) ||
             !draw_subtree_is_sound(level, next, depth + 1)))
            return false;
    return true;
}

static bool draw_tree_is_sound(const level_t *level)
{
    return draw_subtree_is_sound(level, &(cursor_t){0}, 0);
}

static bool faces_are_sound(const level_t *level)
{
    for (uint32_t i = 0; i < level->vertices.count; i++)
        if (!vec3_within(level->vertices.items[i], MAX_COORDINATE))
            return false;
    for (uint32_t i = 0; i < level->corners.count; i++)
        if (level->corners.items[i] >= level->vertices.count)
            return false;
    for (uint32_t i = 0; i < level->faces.count; i++) {
        const face_t *face = &level->faces.items[i];
        if (face->surface >= level->surfaces.count || face->corner_count < 3 ||
            face->corner_count > LEVEL_MAX_FACE_CORNERS ||
            !range_fits(face->first_corner, face->corner_count, level->corners.count))
            return false;
    }
    return true;
}

static bool surface_is_sound(const level_t *level, const surface_t *surface)
{
    for (int i = 0; i < 2; i++)
        if (!within(surface->size[i], 1, SURFACE_MAX_TEXELS) ||
            !vec3_within(surface->step[i], SURFACE_MAX_STEP * FIX_ONE) ||
            !vec3_within(surface->axis[i], SURFACE_MAX_DENSITY * FIX_ONE))
            return false;
    if (!plane_is_sound(&surface->plane) || surface->texture >= level->textures.count ||
        surface->light_shift < SURFACE_MIN_LIGHT_SHIFT ||
        surface->light_shift > SURFACE_MAX_LIGHT_SHIFT)
        return false;
    return range_fits(surface->first_light, (uint32_t)surface_light_samples(surface),
                      level->light.count);
}

static bool surfaces_are_sound(const level_t *level)
{
    for (uint32_t i = 0; i < level->surfaces.count; i++)
        if (!surface_is_sound(level, &level->surfaces.items[i]))
            return false;
    return true;
}

const char *level_find_fault(const level_t *level)
{
    static const struct {
        bool (*passes)(const level_t *level);
        const char *fault;
    } checks[] = {
        {strings_are_sound, "its names are damaged"},
        {world_is_sound, "its bounds, sun or fog are out of range"},
        {entities_are_sound, "an entity is damaged"},
        {brushes_are_sound, "a brush is damaged"},
        {collision_tree_is_sound, "its collision tree is damaged"},
        {draw_tree_is_sound, "its drawing tree is damaged"},
        {faces_are_sound, "a face is damaged"},
        {surfaces_are_sound, "a surface is damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (!checks[i].passes(level))
            return checks[i].fault;
    return NULL;
}
