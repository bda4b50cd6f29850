#include "compile/box_tree.h"

#include "compile/ranking.h"

/* Stored depth first. A leaf holds one box, and is a node whose `skip` is the next node. */
struct box_node {
    bounds_t bounds;
    uint32_t skip; /* the first node after this one's children */
    uint32_t box;
};

static void build(box_tree_t *tree, const bounds_t *boxes, ranked_t *order, uint32_t count)
{
    struct box_node *node = &tree->nodes[tree->node_count++];
    bounds_t centres = bounds_empty();
    node->bounds = bounds_empty();
    node->box = order[0].index;
    for (uint32_t i = 0; i < count; i++) {
        bounds_join(&node->bounds, &boxes[order[i].index]);
        bounds_add(&centres, bounds_centre(&boxes[order[i].index]));
    }
    if (count > 1) {
        int axis = point_main_axis(bounds_size(&centres));
        for (uint32_t i = 0; i < count; i++)
            order[i].rank = bounds_centre(&boxes[order[i].index]).axis[axis];
        ranked_sort(order, count);
        build(tree, boxes, order, count / 2);
        build(tree, boxes, order + count / 2, count - count / 2);
    }
    node->skip = tree->node_count;
}

box_tree_t box_tree_build(job_t *job, const bounds_t *boxes, uint32_t count)
{
    box_tree_t tree = {JOB_NEW(job, struct box_node, 2 * (size_t)count), 0};
    ranked_t *order = JOB_NEW(job, ranked_t, count);
    for (uint32_t i = 0; i < count; i++)
        order[i].index = i;
    if (count > 0)
        build(&tree, boxes, order, count);
    return tree;
}

uint32_t box_tree_find(const box_tree_t *tree, const bounds_t *bounds, uint32_t *found)
{
    uint32_t count = 0;
    for (uint32_t at = 0; at < tree->node_count;) {
        const struct box_node *node = &tree->nodes[at];
        if (!bounds_overlap(&node->bounds, bounds))
            at = node->skip;
        else if (node->skip == ++at)
            found[count++] = node->box;
    }
    return count;
}
