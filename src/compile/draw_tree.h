/* The BSP that gives the renderer its faces from front to back.
 *
 * It splits only until a handful of faces have one order that is right from everywhere, which
 * leaves far fewer nodes and cut faces than a plane for every face would. */
#ifndef COMPILE_DRAW_TREE_H
#define COMPILE_DRAW_TREE_H

#include "compile/hidden.h"
#include "compile/output.h"

/* Gives its root. */
uint32_t draw_tree_compile(job_t *job, const piece_list_t *pieces, output_t *output);

#endif
