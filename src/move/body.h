/* The capsule: the one routine that moves it, and its height and footing. */
#ifndef MOVE_BODY_H
#define MOVE_BODY_H

#include "move/tick.h"

/* What one motion met. */
typedef struct {
    bool floor, ceiling;
    bool wall; /* anything too steep to stand on, which is not a ceiling */
    vec3_t wall_normal;
} contacts_t;

typedef struct {
    vec3_t position; /* of a capsule that stands on it */
    vec3_t normal;
    fix16_t height;
    uint32_t texture, mover;
    bool is_doubtful; /* an edge, or the foot of a steep slope */
} footing_t;

static inline shape_t body_shape(const tick_t *tick)
{
    return shape_capsule(tick->tuning->body.radius, tick->player->height);
}

static inline shape_t body_standing_shape(const tick_t *tick)
{
    return shape_capsule(tick->tuning->body.radius, tick->tuning->body.height);
}

static inline vec3_t body_middle(const tick_t *tick)
{
    return vec3_raised(tick->player->position, tick->player->height / 2);
}

/* A sweep that moves nothing. Every look at the level goes through here, to be logged. */
trace_t body_probe(const tick_t *tick, shape_t shape, vec3_t start, vec3_t delta);

/* Moves by `delta`, sliding along whatever is met, and takes from the velocity what walls and
 * ceilings stop. Floors leave it alone, so that no edge or slope costs speed. */
contacts_t body_slide(tick_t *tick, vec3_t delta);

/* A slide that also steps over what is low. */
contacts_t body_fly(tick_t *tick, vec3_t delta);

/* Whether a shape is in the open at `position`. */
static inline bool body_fits(const tick_t *tick, shape_t shape, vec3_t position)
{
    return terrain_fits(tick->terrain, shape, position);
}

/* Goes along the ground at the level velocity, up and down steps. False if the ground ends. */
bool body_walk(tick_t *tick);

/* Finds the floor within `depth` below a capsule at `from`. */
bool body_find_footing(const tick_t *tick, vec3_t from, fix16_t depth, footing_t *footing);

void body_stand_on(tick_t *tick, const footing_t *footing);

/* Shrinks to `height`, or grows as far toward it as there is room. */
void body_set_height(tick_t *tick, fix16_t height);

/* The same, at the pace of someone standing up or ducking. */
void body_ease_height(tick_t *tick, fix16_t height);

bool body_can_stand(const tick_t *tick);

#endif
