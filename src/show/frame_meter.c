#include "show/frame_meter.h"

#include "ui/print.h"

#include <stdio.h>

enum {
    MARGIN = 4,
    TOP = 36,
    FRAMES = 30,
    TEXT_SIZE = 48,
};

void frame_meter_end_frame(frame_meter_t *meter)
{
    meter->sum += meter->spent;
    meter->longest = meter->spent > meter->longest ? meter->spent : meter->longest;
    meter->spent = 0;
    if (++meter->frames == FRAMES)
        *meter = (frame_meter_t){.mean = meter->sum / FRAMES, .worst = meter->longest};
}

void frame_meter_draw(const frame_meter_t *meter, const pen_t *pen)
{
    char text[TEXT_SIZE];
    unsigned mean = meter->mean / 100;
    unsigned worst = meter->worst / 100;
    (void)snprintf(text, sizeof text, "%u.%u ms, max %u.%u", mean / 10, mean % 10, worst / 10,
                   worst % 10);
    int width = print_width(pen, text) + 2 * MARGIN;
    rect_t panel = {pen->width - MARGIN - 2 - width, TOP, width, PEN_LINE_HEIGHT + 2};
    pen_panel(pen, panel);
    print_flat(pen, panel.x + MARGIN, panel.y + 3, text, COLOUR_PAPER);
}
