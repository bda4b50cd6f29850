/* The camera's parts. Private to this folder. */
#ifndef CAMERA_PARTS_H
#define CAMERA_PARTS_H

#include "camera/camera.h"

#define CAMERA_MAX_PITCH TURN_DEG(78)

/* How much of a rate a second falls in one tick. The camera knows no slow motion. */
static inline fix16_t per_tick(fix16_t rate)
{
    return fine_mul(rate, FINE_ONE / TICKS_PER_SECOND);
}

static inline turn_t turn_per_tick(fix16_t degrees_a_second)
{
    return (turn_t)angle_from_degrees(per_tick(degrees_a_second));
}

/* The share of the gap that an ease with the time constant `seconds` closes in a tick. */
static inline fix16_t ease_share(fix16_t seconds)
{
    return fix_div(FIX_ONE, FIX_ONE + seconds * TICKS_PER_SECOND);
}

static inline turn_t pitch_within_limits(int64_t pitch)
{
    return pitch < -CAMERA_MAX_PITCH  ? -CAMERA_MAX_PITCH
           : pitch > CAMERA_MAX_PITCH ? CAMERA_MAX_PITCH
                                      : (turn_t)pitch;
}

#define CAMERA_EYE_RADIUS (VIEWPOINT_CLEARANCE + FIX_ONE)
#define CAMERA_MOVING F16(40) /* a slower runner is as good as still */

/* The pose that the camera would like, all things considered. */
typedef struct {
    angle_t yaw;
    fix16_t pitch; /* degrees */
    bool draws_back;
} goal_t;

goal_t goal_find(camera_t *camera, const player_t *player, const terrain_t *terrain,
                 const tuning_t *tuning);

/* Notes whether the runner is going up between two close walls. */
void goal_note_shaft(camera_t *camera, const player_t *player, const terrain_t *terrain,
                     const tuning_t *tuning);

void way_start(wayfinder_t *way, const player_t *player, const level_t *level,
               const tuning_t *tuning);

/* Keeps track of the runner along the way. A look makes the camera let go of it. */
void way_follow(wayfinder_t *way, const player_t *player, bool looked, const level_t *level,
                const tuning_t *tuning);

/* The point that is `length` further along the way than `feet`. The runner must be on a way. */
vec3_t way_ahead(const wayfinder_t *way, vec3_t feet, fix16_t length, const level_t *level);

/* Starts an eased turn to `yaw` and `pitch`, which takes `seconds`. */
void turns_begin(camera_t *camera, angle_t yaw, turn_t pitch, fix16_t seconds);

/* Stops every automatic turn at once. */
void turns_cancel(camera_t *camera);

/* Makes the turns that the camera makes by itself. */
void turns_update(camera_t *camera, const player_t *player, const terrain_t *terrain,
                  const tuning_t *tuning);

#endif
