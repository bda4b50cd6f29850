/* Keys as other editors and games spell them, and those that mean nothing here. */
#ifndef COMPILE_SPELLING_H
#define COMPILE_SPELLING_H

#include "compile/map.h"

/* Gives each key the name that its class knows: `fog_color` and `_fog_colour` are `fog_colour`, and
 * `angles` gives `angle`. Then it names in one warning the keys that are still unknown. */
void spelling_settle(job_t *job, map_t *map);

#endif
