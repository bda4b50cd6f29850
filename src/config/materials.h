/* What each texture lets the runner do, from materials.ini. */
#ifndef CONFIG_MATERIALS_H
#define CONFIG_MATERIALS_H

#include "base/report.h"

/* Independent bits of a surface_flags_t. */
enum {
    SURFACE_CLIMB = 1 << 0,
    SURFACE_CLING = 1 << 1,
    SURFACE_LEDGE = 1 << 2,
    SURFACE_RUN = 1 << 3,
    SURFACE_HOOK = 1 << 4,
};
typedef uint32_t surface_flags_t;

/* A texture that no rule names, as in a map made for another game. */
#define SURFACE_UNLISTED (SURFACE_CLIMB | SURFACE_LEDGE | SURFACE_RUN | SURFACE_HOOK)

#endif
