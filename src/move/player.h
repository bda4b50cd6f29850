/* The runner's whole state. It holds no pointers and only 32-bit words, so a copy is a snapshot and
 * its words can be hashed. Lengths are map units, and velocities are units a second. */
#ifndef MOVE_PLAYER_H
#define MOVE_PLAYER_H

#include "config/config.h"
#include "math/vec3.h"
#include "move/states.h"

#define ENERGY_FULL (100 * FIX_ONE)

/* Bits of player_t.events. */
enum {
    EVENT_STEP = 1 << 0,      /* a foot or a hand comes down on `texture` */
    EVENT_ENTER = 1 << 1,     /* `state` began in this tick */
    EVENT_LAUNCH = 1 << 2,    /* a jump of the kind in `launch` */
    EVENT_LAND = 1 << 3,      /* at `landing_speed` */
    EVENT_STAGGER = 1 << 4,   /* the landing was hard, and not rolled */
    EVENT_SKID = 1 << 5,      /* braking to turn about; on every tick of it */
    EVENT_LUNGE = 1 << 6,     /* a climb jump along the surface */
    EVENT_HOOK_MISS = 1 << 7, /* a shot that took no hold; it went as far as `hook_point` */
    EVENT_EXHAUSTED = 1 << 8,
    EVENT_RESTED = 1 << 9,
    EVENT_REFUSED = 1 << 10, /* a press that exhaustion forbids */
    EVENT_LINK = 1 << 11,    /* the move that began was link number `flow.links` of a chain */
    EVENT_KILLED = 1 << 12,  /* by a surface */
    EVENT_CRUSHED = 1 << 13, /* a mover left no room */
};

/* The chain of linked moves. A move is a state's number, or a launch's after the states. */
typedef struct {
    int32_t move;         /* that is under way */
    int32_t last_move;    /* before plain running or falling began */
    int32_t window_ticks; /* left in which a new move would link to that */
    int32_t links;        /* since the speed was last lost */
    int32_t recent[2];    /* the kinds of the last links, from 1; 0 is none */
} flow_t;

/* How the runner is carried. Their own velocity is relative to all this. */
typedef struct {
    uint32_t mover;  /* that bears them, or MOVER_NONE */
    vec3_t velocity; /* the mover's, where they are; in the air, the level part of what it gave */
    vec3_t throwing; /* what it would give now, which outlasts a sudden stop */
    int32_t throwing_ticks;
    vec3_t wind;

    /* Where they were put down, in the world and on the mover at rest. Going by the second keeps
     * rounding from adding up. */
    vec3_t anchor, anchor_at_rest;
} ride_t;

/* How long the presses of the buttons stay good, in ticks; 0 once a move has used one. */
typedef struct {
    int32_t jump, grab, duck, aim;
} presses_t;

typedef struct {
    state_t state;
    fix16_t state_ticks; /* world time in this state; stops counting after five minutes */
    fix16_t progress;    /* 0 to 1 through a slide, roll, run-up, wall run or ledge up */
    uint32_t events;     /* of the last tick */
    fix16_t time_scale;  /* of the world: 1, or less while aiming */

    vec3_t position; /* the bottom of the capsule */
    vec3_t velocity;
    fix16_t height;
    angle_t heading; /* the way the runner means to face */
    angle_t yaw;     /* the way the body faces; it follows the heading, or the aim */
    turn_t pitch;    /* the way the chest faces: downward on a wall that leans away */
    angle_t stride;  /* a whole turn is two steps; feet come down at 0 and at a half */

    fix16_t energy;
    flag_t exhausted;
    int32_t recovery_wait_ticks;

    flow_t flow;
    ride_t ride;

    /* The ground. */
    vec3_t ground_normal;
    fix16_t floor_height; /* of what bears the runner; above the capsule's bottom on an edge */
    uint32_t texture;     /* of the last floor or wall that the runner used */
    uint32_t mover;       /* that it belongs to */
    flag_t sprinting;
    flag_t coasting;
    flag_t blocked;        /* the last step met a wall */
    int32_t sprint_charge; /* ticks of full input */
    fix16_t run_length;    /* covered since the last stop */
    int32_t stagger_ticks; /* left */
    fix16_t landing_speed;
    fix16_t carried_speed; /* brought into a slide, roll, wall run or ledge up */

    /* The air. */
    launch_t launch;
    fix16_t launch_speed;     /* level */
    flag_t jump_held;         /* since the jump began */
    int32_t grace_ticks;      /* left in which a jump from the ground still works */
    int32_t wall_grace_ticks; /* likewise, for a jump from the wall just left */
    int32_t regrab_ticks;     /* left before a ledge can be caught again */
    int32_t slipping_ticks;   /* left in which only a plain floor is landed on */
    int32_t wall_jumps;       /* in a row */

    /* Walls: good in each state that IS_ON_WALL, and just after a wall jump. */
    vec3_t wall_normal;
    vec3_t wall_point;  /* on the wall, before the chest */
    vec3_t spent_wall;  /* the normal of the wall that has had its wall run, or zero */
    vec3_t grip_normal; /* of the plane that a climber is on; wall_normal eases toward it */
    flag_t resting;
    int32_t lunge_ticks; /* left of a climb jump */
    int32_t lunge_wait_ticks;
    fix16_t lunge_right, lunge_up;

    /* Ledges. */
    vec3_t ledge_point; /* on the edge, between the hands */
    flag_t cornering;   /* a shimmy is swinging round the outer corner at ledge_point */
    vec3_t ledge_up_from, ledge_up_to; /* the ends of the path */
    vec3_t ledge_up_lead;              /* from its start to where the runner was */
    int32_t ledge_up_ticks;            /* the length of the whole move */
    flag_t mantling;                   /* the ledge up is a quick one, from chest height */

    /* Bars and ropes. */
    int32_t line;            /* the entity that is held, or that was last let go */
    fix16_t line_place;      /* of the hands, from its origin */
    vec3_t line_way;         /* the unit direction in which `carried_speed` is positive */
    int32_t line_wait_ticks; /* left before that one can be caught again */

    /* The hookshot. */
    state_t aimed_from; /* goes on, in slow motion, under the aim */
    fix16_t aimed_from_ticks;
    vec3_t hook_point;    /* aiming: what the reticle is on; hooked: where the rope ends */
    uint32_t hook_mover;  /* that this point is on */
    flag_t can_hook;      /* aiming: a shot would take hold */
    int32_t hooked_drone; /* an entity, or ENTITY_NONE */

    /* The target that a wall jump or the reticle is drawn to. */
    int32_t target; /* an entity, or ENTITY_NONE */
    vec3_t target_point;
    flag_t target_is_picked; /* the aim goes to it, and stays until the player looks away */

    /* The controls. */
    presses_t presses;
    int32_t duck_ticks;  /* held for so long */
    int32_t roll_ticks;  /* left in which a hard landing would be rolled */
    flag_t stick_is_old; /* the direction has been held since before this wall or wall jump */
} player_t;

/* The state that moves the body: the one under the aim, while aiming. */
static inline state_t player_stance(const player_t *player)
{
    return player->state == STATE_AIM ? player->aimed_from : player->state;
}

static inline vec3_t player_world_velocity(const player_t *player)
{
    return vec3_add(player->velocity,
                    vec3_add(player->ride.velocity, vec3_flat(player->ride.wind)));
}

static inline fix16_t player_level_speed(const player_t *player)
{
    return vec3_length(vec3_flat(player->velocity));
}

/* How far the runner has been carried, for a camera to keep up. */
typedef struct {
    vec3_t shift;
    turn_t turn;
} carried_t;

#endif
