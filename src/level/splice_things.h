/* The entities and movers of a spliced level. */
#ifndef LEVEL_SPLICE_THINGS_H
#define LEVEL_SPLICE_THINGS_H

#include "level/splicer.h"

string_ref_t splice_string(splicer_t *splicer, const char *text);

/* Once the parts' brushes are in. The movers keep the parts' own roots, for splice_trees. */
void splice_things(splicer_t *splicer);

#endif
