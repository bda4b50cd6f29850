/* The camera: an arm that orbits the runner, and the turns that it makes by itself. Since the
 * runner is steered relative to it, it is part of the simulation. Like player_t it is all words. */
#ifndef CAMERA_CAMERA_H
#define CAMERA_CAMERA_H

#include "camera/viewpoint.h"
#include "move/move.h"

/* Where the runner is on the level's way. */
typedef struct {
    int32_t point;         /* the info_way that begins the nearest stretch, or ENTITY_NONE */
    int32_t scanned;       /* the entity at which the search for a nearer one goes on */
    int32_t against_ticks; /* for which the runner has been going the other way */
    fix16_t trust;         /* 0 to 1: how far the camera goes by the way */
} wayfinder_t;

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
    fix16_t draw_back;   /* 0 to 1, as the arm lengthens to show more */
    fix16_t arm_share;   /* of that, which it has */
    fix16_t duck_blend;  /* 0 to 1, as it levels out behind a slide or a crouch */
    fix16_t headroom;    /* of the gate that it is ducking for */
    flag_t stays_low;    /* until the eye is out of the tunnel too */
    fix16_t rise_behind; /* of the ground, for each unit of the arm */
    fix16_t side_goal, side;

    wayfinder_t way;
    flag_t in_shaft;   /* jumping from wall to wall */
    angle_t shaft_yaw; /* the view from the side of that */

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
    int32_t released_ticks;   /* since it was let go, while that may yet be a slip */
    int32_t aim_right;        /* the stick, in the last tick of aiming */
    int32_t aim_step_ticks;   /* left in which a press to the side is a step, and not a look */
    flag_t aim_holds_over;    /* the stick has been held since before the aim */
    flag_t stick_looks;       /* the stick is lent to the camera */
    uint32_t buttons;         /* held in the last tick */
} camera_t;

/* Puts the camera behind the runner, at rest. */
void camera_start(camera_t *camera, const player_t *player, const terrain_t *terrain,
                  const tuning_t *tuning);

/* Keeps the view as it was on a runner whom a mover has carried. */
void camera_carry(camera_t *camera, carried_t carried);

/* The first half of a tick: applies the player's look, and turns the rest of the input into a
 * command for the runner. */
command_t camera_steer(camera_t *camera, const player_t *player, const input_t *input,
                       const tuning_t *tuning);

/* The way that the runner would go if the stick went to `angle`, clockwise from forward. */
angle_t camera_heading_for(const camera_t *camera, angle_t angle);

/* The second half, after the runner has moved. */
void camera_follow(camera_t *camera, const player_t *player, const input_t *input,
                   const terrain_t *terrain, const tuning_t *tuning);

/* How far the runner has faded, with the eye at this distance from their head. */
fix16_t camera_fade_at(fix16_t distance, const tuning_t *tuning);

#endif
