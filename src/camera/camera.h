/* The camera: an arm that orbits the runner, and the turns that it makes by itself. Since the
 * runner is steered relative to it, it is part of the simulation. Like player_t it is all words. */
#ifndef CAMERA_CAMERA_H
#define CAMERA_CAMERA_H

#include "camera/viewpoint.h"
#include "move/move.h"

typedef struct {
    viewpoint_t view;    /* while aiming, the reticle is the middle of the picture */
    fix16_t fade;        /* of the runner: 0 solid, 1 unseen */
    flag_t first_person; /* the eye is in the runner's head */
    fix16_t aim_blend;   /* 0 to 1, as the camera closes in over the shoulder */

    /* The arm. */
    vec3_t feet;    /* trails the runner's */
    fix16_t height; /* of the pivot above that, where there is room */
    vec3_t pivot;
    fix16_t distance;    /* that the arm would have with nothing in the way */
    fix16_t arm_share;   /* of that, which it has */
    fix16_t duck_blend;  /* 0 to 1, as it levels out behind a slide or a crouch */
    flag_t stays_low;    /* until the eye is out of the tunnel too */
    fix16_t rise_behind; /* of the ground, for each unit of the arm */
    fix16_t side_goal, side;

    /* Turns. */
    int32_t look_ticks;      /* for which the look has been held; it starts gently */
    int32_t look_right;      /* in the last tick */
    int32_t idle_ticks;      /* since the last look */
    int32_t recenter_ticks;  /* for which that button has been held */
    flag_t pitch_is_chosen;  /* by the player, who has not moved on since */
    turn_t follow_yaw_speed; /* a tick */
    turn_t follow_pitch_speed;
    turn_t turn_yaw, turn_pitch; /* the whole of the automatic turn that is under way */
    turn_t turn_speed;           /* its yaw in the last tick */
    int32_t turn_ticks, turn_length;

    /* Steering. */
    turn_t drift;             /* how far the camera has followed since the direction was chosen */
    angle_t stick_angle;      /* the direction that is held, clockwise from forward */
    angle_t last_stick_angle; /* exactly, in the last tick */
    int32_t stick_ticks;      /* for which it has been held; 0 when none is */
    flag_t stick_looks;       /* the stick is lent to the camera */
    uint32_t buttons;         /* held in the last tick */
} camera_t;

/* Puts the camera behind the runner, at rest. */
void camera_start(camera_t *camera, const player_t *player, const level_t *level,
                  const tuning_t *tuning);

/* The first half of a tick: applies the player's look, and turns the rest of the input into a
 * command for the runner. */
command_t camera_steer(camera_t *camera, const player_t *player, const input_t *input,
                       const tuning_t *tuning);

/* The second half, after the runner has moved. */
void camera_follow(camera_t *camera, const player_t *player, const input_t *input,
                   const level_t *level, const tuning_t *tuning);

#endif
