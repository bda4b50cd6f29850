/* Stereo samples as IEC 60958 subframes, the only form that a Raspberry Pi's HDMI card takes. */
#ifndef FBDEV_IEC958_H
#define FBDEV_IEC958_H

#include "base/common.h"

#define IEC958_RATE 48000
#define IEC958_CHANNELS 2

/* All zeros is the start of a stream. */
typedef struct {
    int frame; /* within its block */
} iec958_t;

/* Writes a subframe for each sample. */
void iec958_pack(iec958_t *stream, const int16_t *samples, int frames, uint32_t *subframes);

#endif
