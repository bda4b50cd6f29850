#include "level/splice_trees.h"

/* A child must follow its parent, so a node is added first and filled in after. */
#define BLANK_NODE(list, type) (buffer_grow(&(list), sizeof(type)), SPLICER_COUNT(list, type) - 1)

static void set_collision_node(splicer_t *splicer, uint32_t index, collision_node_t node)
{
    if (!splicer->collision_nodes.failed)
        BUFFER_ITEMS(splicer->collision_nodes, collision_node_t)[index] = node;
}

static void set_draw_node(splicer_t *splicer, uint32_t index, const draw_node_t *node)
{
    if (!splicer->draw_nodes.failed)
        BUFFER_ITEMS(splicer->draw_nodes, draw_node_t)[index] = *node;
}

static collision_node_t next_leaf(const splicer_t *splicer, uint32_t brush_count)
{
    return (collision_node_t){COLLISION_LEAF,
                              .first_brush = SPLICER_COUNT(splicer->leaf_brushes, uint32_t),
                              .brush_count = brush_count};
}

static uint32_t copy_collision(splicer_t *splicer, int number, uint32_t from)
{
    const splice_part_t *part = &splicer->splice->parts[number];
    const collision_node_t *node = &part->level->collision_nodes.items[from];
    const uint32_t index = BLANK_NODE(splicer->collision_nodes, collision_node_t);
    if (!part->is_solid || node->axis == COLLISION_LEAF) {
        const collision_node_t leaf = next_leaf(splicer, part->is_solid ? node->brush_count : 0);
        set_collision_node(splicer, index, leaf);
        for (uint32_t i = 0; i < leaf.brush_count; i++) {
            const uint32_t brush = splicer->firsts[number].brush +
                                   part->level->leaf_brushes.items[node->first_brush + i];
            SPLICER_ADD(splicer->leaf_brushes, brush);
        }
        return index;
    }
    vec3_t across = VEC3_ZERO;
    across.axis[node->axis] = 1;
    across = stance_direction(&part->stance, across);
    const uint32_t axis = across.x ? 0 : across.y ? 1 : 2;
    const bool is_reversed = across.axis[axis] < 0;
    copy_collision(splicer, number, is_reversed ? node->above : from + 1);
    const uint32_t above = copy_collision(splicer, number, is_reversed ? from + 1 : node->above);
    const fix16_t split = node->split * across.axis[axis] + part->stance.shift.axis[axis];
    set_collision_node(splicer, index, (collision_node_t){axis, .split = split, .above = above});
    return index;
}

static uint32_t join_collision(splicer_t *splicer, owned_box_t *boxes, int count)
{
    if (count == 1)
        return copy_collision(splicer, boxes->owner, 0);
    const parting_t parting = parting_find(boxes, count);
    const uint32_t index = BLANK_NODE(splicer->collision_nodes, collision_node_t);
    join_collision(splicer, boxes, parting.below);
    const uint32_t above = join_collision(splicer, boxes + parting.below, count - parting.below);
    set_collision_node(
        splicer, index,
        (collision_node_t){(uint32_t)parting.axis, .split = parting.split, .above = above});
    return index;
}

/* A mirror would make the corners run the wrong way round. */
static void copy_face(splicer_t *splicer, int number, const face_t *from)
{
    const splice_part_t *part = &splicer->splice->parts[number];
    const firsts_t *firsts = &splicer->firsts[number];
    const face_t face = {firsts->surface + from->surface, SPLICER_COUNT(splicer->corners, uint32_t),
                         from->corner_count};
    SPLICER_ADD(splicer->faces, face);
    for (uint32_t i = 0; i < face.corner_count; i++) {
        const uint32_t corner = part->stance.is_mirrored ? face.corner_count - 1 - i : i;
        const uint32_t vertex =
            firsts->vertex + part->level->corners.items[from->first_corner + corner];
        SPLICER_ADD(splicer->corners, vertex);
    }
}

static uint32_t copy_drawing(splicer_t *splicer, int number, uint32_t from)
{
    const splice_part_t *part = &splicer->splice->parts[number];
    const stance_t *stance = &part->stance;
    draw_node_t node = part->level->draw_nodes.items[from];
    const uint32_t index = BLANK_NODE(splicer->draw_nodes, draw_node_t);
    const vec3_t centre =
        stance_direction(stance, vec3(node.centre[0], node.centre[1], node.centre[2]));
    const vec3_t reach =
        stance_direction(stance, vec3(node.reach[0], node.reach[1], node.reach[2]));
    for (int i = 0; i < 3; i++) {
        node.centre[i] = centre.axis[i] + stance->shift.axis[i] / FIX_ONE;
        node.reach[i] = (int32_t)fix_abs(reach.axis[i]);
    }
    node.plane = stance_plane(stance, node.plane);
    const face_t *faces = &part->level->faces.items[node.first_face];
    node.first_face = SPLICER_COUNT(splicer->faces, face_t);
    for (uint32_t i = 0; i < node.face_count; i++)
        copy_face(splicer, number, &faces[i]);
    for (int i = 0; i < 2; i++)
        if (node.children[i] != DRAW_NO_CHILD)
            node.children[i] = copy_drawing(splicer, number, node.children[i]);
    set_draw_node(splicer, index, &node);
    return index;
}

static void enclose_children(const splicer_t *splicer, draw_node_t *node)
{
    if (splicer->draw_nodes.failed)
        return;
    const draw_node_t *nodes = BUFFER_ITEMS(splicer->draw_nodes, draw_node_t);
    const draw_node_t *a = &nodes[node->children[0]], *b = &nodes[node->children[1]];
    for (int i = 0; i < 3; i++) {
        const int32_t low = int_min(a->centre[i] - a->reach[i], b->centre[i] - b->reach[i]);
        const int32_t high = int_max(a->centre[i] + a->reach[i], b->centre[i] + b->reach[i]);
        node->reach[i] = (high - low + 1) / 2;
        node->centre[i] = low + node->reach[i];
    }
}

static uint32_t join_drawing(splicer_t *splicer, owned_box_t *boxes, int count)
{
    if (count == 1)
        return copy_drawing(splicer, boxes->owner, 0);
    const parting_t parting = parting_find(boxes, count);
    const uint32_t index = BLANK_NODE(splicer->draw_nodes, draw_node_t);
    vec3_t up = VEC3_ZERO;
    up.axis[parting.axis] = FINE_ONE;
    draw_node_t node = {.plane = {{up.x, up.y, up.z}, parting.split},
                        .first_face = SPLICER_COUNT(splicer->faces, face_t)};
    node.children[0] = join_drawing(splicer, boxes + parting.below, count - parting.below);
    node.children[1] = join_drawing(splicer, boxes, parting.below);
    enclose_children(splicer, &node);
    set_draw_node(splicer, index, &node);
    return index;
}

bool splice_trees(splicer_t *splicer)
{
    const splice_t *splice = splicer->splice;
    owned_box_t boxes[PARTING_MAX_BOXES];
    for (int i = 0; i < splice->part_count; i++)
        boxes[i] = (owned_box_t){splice->parts[i].box, i};
    if (!parting_is_complete(boxes, splice->part_count))
        return false;
    join_collision(splicer, boxes, splice->part_count);
    join_drawing(splicer, boxes, splice->part_count);

    mover_t *mover = BUFFER_ITEMS(splicer->movers, mover_t);
    for (int number = 0; number < splice->part_count && !splicer->movers.failed; number++) {
        for (uint32_t i = 0; i < splice->parts[number].level->movers.count; i++, mover++) {
            if (mover->collision_root != 0)
                mover->collision_root = copy_collision(splicer, number, mover->collision_root);
            mover->draw_root = copy_drawing(splicer, number, mover->draw_root);
        }
    }
    return true;
}
