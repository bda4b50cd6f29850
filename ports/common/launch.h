/* From the command line of a port with a screen to the game, the benchmark or the probe. */
#ifndef COMMON_LAUNCH_H
#define COMMON_LAUNCH_H

#include "common/arguments.h"
#include "common/platform.h"
#include "common/profile.h"

enum {
    OPTION_FULLSCREEN = SHARED_OPTION_COUNT,
    OPTION_WINDOWED,
    OPTION_PROFILE,
    OPTION_PROBE,
    OPTION_BENCHMARK,
    OPTION_DESCRIBE,
    LAUNCH_OPTION_COUNT, /* a port numbers its own options from here */
};

#define LAUNCH_USAGE                                                                       \
    "[LEVEL] [OPTION]...\nLEVEL is a level's name, a .lvl, a .map, a .zip, daily[:DATE], " \
    "weekly[:DATE], "                                                                      \
    "race:CODE or tower:CODE."

/* The start of the port's table of options. */
#define LAUNCH_OPTIONS                                                                     \
    SHARED_OPTIONS, [OPTION_FULLSCREEN] = {"--fullscreen", NULL, "fill the screen"},       \
                    [OPTION_WINDOWED] = {"--windowed", NULL,                               \
                                         "play in a window, if there are any"},            \
                    [OPTION_PROFILE] = {"--profile", "NAME|FILE", "the device's profile"}, \
                    [OPTION_PROBE] = {"--probe", NULL,                                     \
                                      "print what is found, and show the buttons"},        \
                    [OPTION_BENCHMARK] = {"--benchmark", NULL,                             \
                                          "time the Yard's run, or that of --replay"},     \
                    [OPTION_DESCRIBE] = {"--describe", NULL,                               \
                                         "print what --probe finds, and then play"}

typedef enum {
    WINDOW_AUTOMATIC, /* where there is a desktop */
    WINDOW_ALWAYS,
    WINDOW_NEVER,
} window_wish_t;

/* Start it as all zeros, but for `arguments.ticks`. */
typedef struct {
    arguments_t arguments;
    window_wish_t window;
    bool probe, benchmark, describe;
    bool is_unseen;  /* the port's screen is one that nobody can look at */
    bool lacks_data; /* `faults` says so */
    const char *profile_name;
    profile_t profile;
    report_t faults; /* of the profile, which the game shows on its screen */
} launch_t;

/* Takes the options above, and returns at the first that is the port's own, or with OPTION_END. */
int launch_next_option(launch_t *launch, options_t *options);

/* Reads the profile, and over it the player's device.ini. The profile then gives the size and the
 * threads, where the command line did not. False, after a message, if there is no such profile. */
bool launch_read_profile(launch_t *launch);

/* Returns the program's exit status. */
int launch_run(launch_t *launch, const platform_t *platform);

#endif
