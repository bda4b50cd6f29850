/* The time that frames take, and its place on the screen. */
#ifndef SHOW_FRAME_METER_H
#define SHOW_FRAME_METER_H

#include "ui/pen.h"

/* In microseconds. All zeros is a meter that has seen nothing. */
typedef struct {
    uint32_t spent; /* on the frame so far */
    uint32_t frames, sum, longest;
    uint32_t mean, worst; /* of the last half second */
} frame_meter_t;

void frame_meter_end_frame(frame_meter_t *meter);
void frame_meter_draw(const frame_meter_t *meter, const pen_t *pen);

#endif
