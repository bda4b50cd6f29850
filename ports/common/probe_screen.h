/* The probe's picture: a frame and three colours to show a wrong size or order, and a pad. */
#ifndef COMMON_PROBE_SCREEN_H
#define COMMON_PROBE_SCREEN_H

#include "common/platform.h"
#include "ui/font.h"

typedef struct {
    font_t font;
    const char *found;
    handhold_input_t input;
    char control[PLATFORM_CONTROL_SIZE];
    int32_t ticks_left;
} probe_view_t;

void probe_screen_draw(const probe_view_t *view, const canvas_t *picture);

#endif
