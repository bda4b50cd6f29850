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
    SURFACE_BOUNCE = 1 << 5,
    SURFACE_KILL = 1 << 6,
};
typedef uint32_t surface_flags_t;

/* A texture that no rule names, as in a map made for another game. */
#define SURFACE_UNLISTED (SURFACE_CLIMB | SURFACE_LEDGE | SURFACE_RUN | SURFACE_HOOK)

typedef enum {
    FOOTSTEP_STONE,
    FOOTSTEP_WOOD,
    FOOTSTEP_METAL,
    FOOTSTEP_GRASS,
    FOOTSTEP_GLAZE,
    FOOTSTEP_KIND_COUNT,
} footstep_t;

typedef struct {
    surface_flags_t flags;
    footstep_t footstep;
} material_t;

#define MATERIALS_MAX_RULES 256
#define MATERIALS_PATTERN_SIZE 64

typedef struct {
    char pattern[MATERIALS_PATTERN_SIZE]; /* a whole name, or its start and a `*` */
    material_t material;
} material_rule_t;

/* All zeros is a list with no rules. */
typedef struct {
    material_rule_t rules[MATERIALS_MAX_RULES];
    int count;
} materials_t;

/* Reads a file over the rules that are there: a pattern that is known keeps what the file does not
 * name, and a new one starts with no flags. Faults are handled as in config.h. */
bool materials_load(materials_t *materials, const char *path, report_t *report);
bool materials_load_text(materials_t *materials, const char *name, const char *text,
                         report_t *report);

/* The longest pattern wins. Letter case does not matter, and a name matches with or without its
 * folder. */
material_t materials_find(const materials_t *materials, const char *texture);

#endif
