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
           ambience_is_sound(level, &world->ambience) && vec3_within(world->to_sun, FIX_ONE) &&
           world->timer_count <= LEVEL_MAX_TIMERS;
}

static bool is_a_time(int32_t instants)
{
    return within(instants, 0, INSTANTS_LONGEST) || instants == INSTANTS_FOR_EVER;
}

static bool workings_are_sound(const level_t *level, const entity_t *entity)
{
    bool is_mover = entity->kind == ENTITY_MOVER;
    bool is_force = entity->kind == ENTITY_PUSH || entity->kind == ENTITY_WIND;
    bool is_line = entity->kind == ENTITY_BAR || entity->kind == ENTITY_ZIPLINE;
    if (entity->mover > level->movers.count || (is_mover && entity->mover == MOVER_NONE))
        return false;
    const box_t around =
        entity->mover ? box_grown(level_mover(level, entity->mover)->bounds, ENTITY_FIXED_WITHIN)
                      : (box_t){0};
    if (entity->mover && !is_mover &&
        (!box_contains(&around, entity->origin) ||
         (is_line && !box_contains(&around, entity->vector))))
        return false;
    return range_fits(entity->first_brush, entity->brush_count, level->brushes.count) &&
           vec3_within(entity->vector, is_force ? ENTITY_MAX_SPEED * FIX_ONE : MAX_COORDINATE) &&
           (!is_line ||
            vec3_is_near(entity->origin, entity->vector, ENTITY_LONGEST_LINE * FIX_ONE)) &&
           entity->timer <= level->world.timer_count && (entity->timer || !entity->flags) &&
           is_a_time(entity->wait) && within(entity->delay, 0, INSTANTS_LONGEST) &&
           within(entity->count, 0, ENTITY_MAX_COUNT);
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
                     ambience_is_sound(level, &entity->ambience) &&
                     workings_are_sound(level, entity);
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

/* The trees follow one another: the world's, the liquids' and the movers'. */
static bool collision_tree_is_sound(const level_t *level)
{
    cursor_t next = {0};
    uint32_t liquid_root = level->world.liquid_root;
    bool sound = collision_subtree_is_sound(level, &next, 0) &&
                 (liquid_root == 0 ||
                  (liquid_root == next.node && collision_subtree_is_sound(level, &next, 0)));
    for (uint32_t i = 0; sound && i < level->movers.count; i++) {
        const mover_t *mover = &level->movers.items[i];
        uint32_t item = next.item;
        sound = mover->collision_root == 0 ||
                (mover->collision_root == next.node && collision_subtree_is_sound(level, &next, 0));
        for (; sound && item < next.item; item++)
            sound = level->leaf_brushes.items[item] - mover->first_brush < mover->brush_count;
    }
    return sound;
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
    cursor_t next = {0};
    bool sound = draw_subtree_is_sound(level, &next, 0);
    for (uint32_t i = 0; sound && i < level->movers.count; i++)
        sound =
            level->movers.items[i].draw_root == next.node && draw_subtree_is_sound(level, &next, 0);
    return sound;
}

static bool outlines_are_sound(const level_t *level)
{
    for (uint32_t i = 0; i < level->outlines.count; i++) {
        const brush_outline_t *outline = &level->outlines.items[i];
        if (outline->corner_count - 1 >= MOVER_MAX_OUTLINE ||
            outline->edge_count > MOVER_MAX_OUTLINE ||
            !range_fits(outline->first_point, outline->corner_count + outline->edge_count,
                        level->outline_points.count))
            return false;
    }
    for (uint32_t i = 0; i < level->outline_points.count; i++)
        if (!vec3_within(level->outline_points.items[i], MOVER_MAX_RADIUS * FIX_ONE))
            return false;
    return true;
}

/* Its planes are measured from the pivot when it turns, and must stay in range there. */
static bool mover_holds_its_brushes(const level_t *level, const mover_t *mover)
{
    for (uint32_t i = 0; i < mover->brush_count; i++) {
        const brush_t *brush = &level->brushes.items[mover->first_brush + i];
        for (uint32_t j = 0; j < brush->side_count; j++) {
            const brush_side_t *side = &level->sides.items[brush->first_side + j];
            int64_t from_pivot = (int64_t)side->distance -
                                 normal_dot(&level->normals.items[side_normal(side)], mover->pivot);
            if (from_pivot > 2 * MOVER_MAX_SIZE * FIX_ONE ||
                from_pivot < -2 * MOVER_MAX_SIZE * FIX_ONE)
                return false;
        }
    }
    return true;
}

static bool mover_is_sound(const level_t *level, const mover_t *mover, uint32_t number)
{
    if (!within(mover->entity, 0, (int32_t)level->entities.count - 1) ||
        !box_is_sound(&mover->bounds) || !box_is_sound(&mover->reach) ||
        !vec3_within(mover->pivot, MAX_COORDINATE) ||
        !range_fits(mover->first_brush, mover->brush_count, level->brushes.count))
        return false;
    const entity_t *entity = &level->entities.items[mover->entity];
    const fix16_t radius = (mover_turns(mover) ? MOVER_MAX_RADIUS : MOVER_MAX_SIZE) * FIX_ONE;
    const box_t world = box_grown((box_t){0}, MAX_COORDINATE);
    bool needs_timer = mover->motion == MOTION_SLIDE || mover->motion == MOTION_CRUMBLE;
    return entity->kind == ENTITY_MOVER && entity->mover == number &&
           mover->motion < MOTION_COUNT && (entity->timer || !needs_timer) &&
           (!mover_turns(mover) || normal_is_unit(&mover->axis)) &&
           within(mover->travel, 0, INSTANTS_LONGEST) &&
           vec3_is_near(mover->bounds.min, mover->pivot, radius) &&
           vec3_is_near(mover->bounds.max, mover->pivot, radius) &&
           vec3_within(mover->from, MOVER_MAX_SIZE * FIX_ONE) &&
           vec3_within(mover->to, MOVER_MAX_SIZE * FIX_ONE) &&
           box_contains(&world, vec3_add(mover->pivot, mover->from)) &&
           box_contains(&world, vec3_add(mover->pivot, mover->to)) &&
           (!mover_tilts(mover) ||
            range_fits(mover->first_outline, mover->brush_count, level->outlines.count)) &&
           mover_holds_its_brushes(level, mover);
}

static bool movers_are_sound(const level_t *level)
{
    bool sound = level->movers.count <= LEVEL_MAX_MOVERS && outlines_are_sound(level);
    for (uint32_t number = 1; sound && number <= level->movers.count; number++)
        sound = mover_is_sound(level, level_mover(level, number), number);
    return sound;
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
        {brushes_are_sound, "a brush is damaged"},
        {movers_are_sound, "a mover is damaged"},
        {entities_are_sound, "an entity is damaged"},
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
