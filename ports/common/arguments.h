/* The part of the command line that every port has. */
#ifndef COMMON_ARGUMENTS_H
#define COMMON_ARGUMENTS_H

#include "base/options.h"
#include "game/handhold.h"

#define NO_TICK_LIMIT (-1)

enum {
    OPTION_SIZE,
    OPTION_THREADS,
    OPTION_TICKS,
    OPTION_REPLAY,
    OPTION_RECORD,
    OPTION_TUNING,
    OPTION_SET,
    OPTION_DATA,
    OPTION_HOME,
    SHARED_OPTION_COUNT, /* a port numbers its own options from here */
};

/* The start of a port's table of options. */
#define SHARED_OPTIONS                                                                        \
    [OPTION_SIZE] = {"--size", "WxH", "the picture's size in pixels"},                        \
    [OPTION_THREADS] = {"--threads", "N", "draw on N threads"},                               \
    [OPTION_TICKS] = {"--ticks", "N", "stop after N ticks; 60 make a second"},                \
    [OPTION_REPLAY] = {"--replay", "FILE", "play a recorded run, which names its own level"}, \
    [OPTION_RECORD] = {"--record", "FILE", "save the run"},                                   \
    [OPTION_TUNING] = {"--tuning", "FILE", "read changes to the tuning from an INI file"},    \
    [OPTION_SET] = {"--set", "section.key=value",                                             \
                    "change one key of the tuning; may be repeated"},                         \
    [OPTION_DATA] = {"--data", "DIR", "the folder of the game's data"},                       \
    [OPTION_HOME] = {"--home", "DIR", "the folder of the player's own files"}

typedef struct {
    handhold_options_t game;
    int32_t ticks; /* start it at NO_TICK_LIMIT */
    const char *sets[OPTIONS_MAX_REPEATS];
} arguments_t;

/* Takes LEVEL and the shared options, and returns at the first that is the port's own, or with
 * OPTION_END. */
int arguments_next(arguments_t *arguments, options_t *options);

#endif
