/* The small things of a level, as the props of a scene: stars, marks, drones, banners and birds. */
#ifndef SHOW_THINGS_H
#define SHOW_THINGS_H

#include "render/scene.h"
#include "sim/sim.h"

#define THINGS_RANGE 3000 /* units */

/* From the scene's eye, in whole units, along the axis on which it is greatest. */
int32_t things_distance(const scene_t *scene, vec3_t point);

void things_add(scene_t *scene, const level_t *level, const sim_t *sim);

#endif
