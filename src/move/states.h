/* The table of movement states, and that of the ways into the air. Each folder takes the columns
 * that concern it.
 *
 * A row's number is stored in runs, so it never changes, and a new row takes the next one. Nothing
 * depends on the order of the rows or of their numbers. */
#ifndef MOVE_STATES_H
#define MOVE_STATES_H

#include "base/common.h"

/* What is true of a state. */
enum {
    IS_GROUNDED = 1 << 0,
    IS_ON_WALL = 1 << 1,    /* player_t's wall is the one that bears the runner */
    CAN_AIM = 1 << 2,       /* it can go on under the aim */
    CAN_GRAB = 1 << 3,      /* a climb can begin from it */
    HOLDS_LEDGE = 1 << 4,   /* at player_t.ledge_point */
    USES_HOOKSHOT = 1 << 5, /* player_t.hook_point is in use */
    HOLDS_LINE = 1 << 6,    /* a bar or a rope; see line.h. Catching and leaving it are links */
};

#define ON_FOOT (IS_GROUNDED | CAN_AIM | CAN_GRAB)
#define AT_A_WALL (IS_ON_WALL | CAN_AIM | CAN_GRAB)

/* A state called `name` is played by name_step. One that is caught from the air, with no button,
 * names its name_try here; any other start has a line in choose.c. Its pose is pose_POSE, blended
 * in over so many ticks, and its sound is the section of sounds.ini that is played as it begins. */
// clang-format off
#define STATES(ROW) \
    /*  id, name, number, flags, caught by, pose, blend, sound */ \
    ROW(GROUND,     ground,      0, ON_FOOT,                  NULL, run,        7, NULL) \
    ROW(CROUCH,     crouch,      1, ON_FOOT,                  NULL, crouch,     8, "crouch") \
    ROW(SLIDE,      slide,       2, ON_FOOT,                  NULL, slide,      6, "slide") \
    ROW(ROLL,       roll,        3, ON_FOOT,                  NULL, roll,       4, "roll") \
    ROW(AIR,        air,         4, CAN_AIM | CAN_GRAB,       NULL, jump,       7, NULL) \
    ROW(RUN_UP,     run_up,      5, AT_A_WALL,                NULL, run_up,     5, "run_up") \
    ROW(WALL_RUN,   wall_run,    6, AT_A_WALL,        wall_run_try, wall_run,   6, "wall_run") \
    ROW(WALL_SLIDE, wall_slide,  7, AT_A_WALL,                NULL, wall_slide, 7, NULL) \
    ROW(CLING,      cling,       8, AT_A_WALL,                NULL, cling,      7, "cling") \
    ROW(CLIMB,      climb,       9, IS_ON_WALL | CAN_AIM,     NULL, climb,      8, "grab") \
    ROW(HANG,       hang,       10, AT_A_WALL | HOLDS_LEDGE,  NULL, hang,       6, "hang") \
    ROW(LEDGE_UP,   ledge_up,   11, IS_ON_WALL | HOLDS_LEDGE, NULL, ledge_up,   5, "ledge_up") \
    ROW(AIM,        aim,        12, USES_HOOKSHOT,            NULL, run,        7, "aim") \
    ROW(HOOK,       hook,       13, USES_HOOKSHOT,            NULL, hook,       6, "hook") \
    ROW(SWING,      swing,      14, HOLDS_LINE,          swing_try, swing,      5, "swing") \
    ROW(ZIP,        zip,        15, HOLDS_LINE,            zip_try, zip,        6, "zip")

/* What began the time in the air. A route can ask for one that has a name. */
#define LAUNCHES(ROW) \
    /*  id, name, number, off a wall, pose, blend, sound */ \
    ROW(FALL,       NULL,         0, false, jump,    7, NULL) \
    ROW(JUMP,       "jump",       1, false, jump,    7, "jump") \
    ROW(KICK,       "kick",       2, true,  kick,    6, "kick") \
    ROW(LEAP,       "leap",       3, true,  leap,    6, "leap") \
    ROW(DIVE,       "dive",       4, true,  dive,    9, "dive") \
    ROW(BOOST,      "boost",      5, true,  boost,   6, "boost") \
    ROW(CLIMB_JUMP, "climb_jump", 6, true,  kick,    6, "climb_jump") \
    ROW(HOOK,       NULL,         7, false, release, 6, "hook_end") \
    ROW(LET_GO,     NULL,         8, false, jump,    9, "let_go") \
    ROW(BOUNCE,     "bounce",     9, false, jump,    5, "bounce") \
    ROW(THROW,      NULL,        10, false, release, 6, "throw")

#define STATE_NUMBER(id, name, number, ...) STATE_##id = (number),
#define LAUNCH_NUMBER(id, name, number, ...) LAUNCH_##id = (number),
#define ONE_MORE(...) +1 // NOLINT(bugprone-macro-parentheses): it is a term of a sum.

typedef enum { STATES(STATE_NUMBER) STATE_COUNT = 0 STATES(ONE_MORE) } state_t;
typedef enum { LAUNCHES(LAUNCH_NUMBER) LAUNCH_COUNT = 0 LAUNCHES(ONE_MORE) } launch_t;
// clang-format on

/* One member of a set of states, such as IN(AIR). */
#define IN(state) (1U << STATE_##state)

extern const uint8_t state_flags[STATE_COUNT];

static inline bool state_is_grounded(state_t state)
{
    return state_flags[state] & IS_GROUNDED;
}

static inline bool state_is_on_wall(state_t state)
{
    return state_flags[state] & IS_ON_WALL;
}

/* The states that have any of `flags`, as bits by number. */
uint32_t states_with(uint32_t flags);

/* The name in traces, such as "wall_run". */
const char *state_name(state_t state);

const char *launch_name(launch_t launch);
bool launch_is_off_wall(launch_t launch);

#endif
