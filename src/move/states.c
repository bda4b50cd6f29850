#include "move/states.h"

#define FLAGS(id, name, number, flags, ...) [number] = (flags),
const uint8_t state_flags[STATE_COUNT] = {STATES(FLAGS)};

uint32_t states_with(uint32_t flags)
{
    uint32_t states = 0;
    for (state_t state = 0; state < STATE_COUNT; state++)
        states |= state_flags[state] & flags ? 1U << state : 0;
    return states;
}

const char *state_name(state_t state)
{
#define STATE_NAME(id, name, number, ...) [number] = #name,
    static const char *const names[STATE_COUNT] = {STATES(STATE_NAME)};
    return names[state];
}

const char *launch_name(launch_t launch)
{
#define LAUNCH_NAME(id, name, number, ...) [number] = (name),
    static const char *const names[LAUNCH_COUNT] = {LAUNCHES(LAUNCH_NAME)};
    return names[launch];
}

bool launch_is_off_wall(launch_t launch)
{
#define OFF_WALL(id, name, number, off_wall, ...) [number] = (off_wall),
    static const bool off_wall[LAUNCH_COUNT] = {LAUNCHES(OFF_WALL)};
    return off_wall[launch];
}
