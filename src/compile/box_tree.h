/* Finds which of many boxes touch another. Any number of threads may search at once. */
#ifndef COMPILE_BOX_TREE_H
#define COMPILE_BOX_TREE_H

#include "compile/job.h"
#include "compile/point.h"

typedef struct {
    struct box_node *nodes;
    uint32_t node_count;
} box_tree_t;

box_tree_t box_tree_build(job_t *job, const bounds_t *boxes, uint32_t count);

/* Writes the indices of the boxes that touch `bounds`, and returns how many there are. `found`
 * has room for every box. */
uint32_t box_tree_find(const box_tree_t *tree, const bounds_t *bounds, uint32_t *found);

#endif
