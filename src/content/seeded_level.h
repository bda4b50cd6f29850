/* Builds a seeded course from its compiled pieces. */
#ifndef CONTENT_SEEDED_LEVEL_H
#define CONTENT_SEEDED_LEVEL_H

#include "content/blueprint.h"

/* On failure there is nothing to close. */
bool seeded_level_build(level_t *level, const seed_t *seed, const places_t *places,
                        report_t *report);

#endif
