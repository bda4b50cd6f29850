/* Dust, sparks and streaks of speed. They are only seen, and touch nothing. */
#ifndef ANIM_PARTICLES_H
#define ANIM_PARTICLES_H

#include "anim/anim.h"
#include "camera/viewpoint.h"

#define PARTICLES_MAX 48 /* when all are in use, the oldest makes way */

typedef enum {
    PARTICLE_DUST,
    PARTICLE_SPARK,
    PARTICLE_STREAK,
} particle_kind_t;

typedef struct {
    particle_kind_t kind;
    fix16_t life; /* from 1 down to 0, when it is gone */
    fix16_t ageing;
    vec3_t position;
    vec3_t velocity; /* units a tick; a streak keeps still, and this is its length */
    fix16_t size;
    uint32_t colour;
} particle_t;

/* All zeros is none. */
typedef struct {
    particle_t items[PARTICLES_MAX];
    int next;
    uint32_t random;
    fix16_t trail_wait, streak_wait;
} particles_t;

/* Moves them on, and raises those that the runner's last tick calls for. */
void particles_tick(particles_t *particles, const player_t *player, const anim_t *anim,
                    const viewpoint_t *viewpoint);

void particles_burst(particles_t *particles, vec3_t at, uint32_t colour);

#endif
