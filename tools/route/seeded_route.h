/* The route of a seeded course: those of its pieces, end to end. */
#ifndef ROUTE_SEEDED_ROUTE_H
#define ROUTE_SEEDED_ROUTE_H

#include "content/loaded_level.h"
#include "route/route.h"

/* `is_fast` takes the quick side of each fork, and `par` is the ticks that the pieces' times then
 * come to. A sample's route covers only the pieces that it names, and has no par. On failure there
 * is nothing to free. */
bool seeded_route_make(route_t *route, int32_t *par, const loaded_level_t *loaded, bool is_fast,
                       const places_t *places, report_t *report);

#endif
