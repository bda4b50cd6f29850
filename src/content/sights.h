/* The scenery round a seeded course. None of it is solid, so none of it is a way round a piece. */
#ifndef CONTENT_SIGHTS_H
#define CONTENT_SIGHTS_H

#include "content/pieces.h"

/* Adds the region's sights to the `count` parts of a course, of which the first `way_count` are its
 * way. Returns how many parts there are then. */
int sights_add(placed_piece_t parts[PIECES_IN_A_COURSE], int count, int way_count,
               const pieces_t *pieces, int region, uint32_t chance);

#endif
