/* The upright planes round a brush that has tilted. A capsule's straight side meets a brush on
 * these, and the brush's own bevels have them only for the way that it stands at rest. */
#ifndef LEVEL_SILHOUETTE_H
#define LEVEL_SILHOUETTE_H

#include "level/terrain.h"

typedef struct {
    const placement_t *placement;
    const vec3_t *corners, *edges;
    uint32_t corner_count, edge_count;
    uint32_t next;
    bool has_opposite;
    plane_t opposite;
} silhouette_t;

silhouette_t silhouette_of(const level_t *level, const placed_t *placed, const brush_t *brush);

/* The planes' distances are from the mover's pivot. False after the last. */
bool silhouette_next(silhouette_t *silhouette, plane_t *plane);

#endif
