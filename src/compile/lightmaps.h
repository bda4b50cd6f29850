/* Lays a grid of light samples over each surface, bakes it, and keeps the coarsest grid that still
 * looks the same. */
#ifndef COMPILE_LIGHTMAPS_H
#define COMPILE_LIGHTMAPS_H

#include "compile/lighting.h"
#include "compile/surfaces.h"

void lightmaps_compile(job_t *job, const lighting_t *lighting, const sheet_list_t *sheets,
                       output_t *output);

#endif
