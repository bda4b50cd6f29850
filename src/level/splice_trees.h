/* The collision and drawing trees of a spliced level. */
#ifndef LEVEL_SPLICE_TREES_H
#define LEVEL_SPLICE_TREES_H

#include "level/splicer.h"

/* Once the parts' brushes, vertices, surfaces and movers are in. False if the parts' boxes cannot
 * be parted. */
bool splice_trees(splicer_t *splicer);

#endif
