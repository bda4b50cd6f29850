/* What a tick of the moves is given: the player's wishes, and what is round the runner. */
#ifndef MOVE_COMMAND_H
#define MOVE_COMMAND_H

#include "config/tuning.h"
#include "level/level.h"
#include "level/marks.h"
#include "level/terrain.h"
#include "move/input.h"
#include "move/probe_log.h"

/* What the player asks of the runner in one tick, once the camera has had its share of the input.
 */
typedef struct {
    fix16_t right, forward; /* the stick, within the unit circle */
    fix16_t throttle;       /* how far it is pushed, from 0 to 1 */
    vec3_t wish;            /* its direction in the world: a level unit vector, or zero */
    bool stick_moved;       /* it has been let go, or turned to a new direction */
    bool stick_is_lent;     /* to the aim: the runner carries on as they were */
    uint32_t held, pressed; /* BUTTON_ bits */
    vec3_t eye;
    angle_t view_yaw;
    turn_t view_pitch;
    int32_t aim_step;     /* -1 or 1 asks for the next target to the left or right */
    bool looked;          /* the player turned the view in this tick */
    bool pitch_is_chosen; /* by the player, and not by the camera */
} command_t;

typedef struct {
    const terrain_t *terrain;
    const machinery_t *machinery;
    const marks_t *marks;
    const tuning_t *tuning;
    probe_log_t *log; /* may be NULL */
} surroundings_t;

#endif
