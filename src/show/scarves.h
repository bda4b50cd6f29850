/* The scarves that stars buy. Stars are not spent: each scarf comes with a total. */
#ifndef SHOW_SCARVES_H
#define SHOW_SCARVES_H

#include "input/settings.h"
#include "render/scene.h"

typedef struct {
    const char *title;
    int stars;
    scarf_colours_t colours;
} scarf_kind_t;

/* In the order of the setting's choices, which is that of their prices. */
extern const scarf_kind_t scarf_kinds[SETTINGS_SCARVES];

int scarves_bought_by(int stars);

#endif
