/* Between the two halves of the rig: the map that a test builds, and where it is put. */
#ifndef TESTS_MOVE_RIG_LEVEL_H
#define TESTS_MOVE_RIG_LEVEL_H

#include "rig.h"

#define RADIANS (3.14159265358979323846 / 180)

typedef struct {
    const char *name;
    double turn;
    spot_t origin;
} setting_t;

extern setting_t setting;

spot_t turned(spot_t v, double by);
vec3_t placed(spot_t point);
vec3_t to_fixed(spot_t v);

/* The level of all that has been built, with the shipped materials. */
const level_t *built_level(void);
void forget_level(void);

#endif
