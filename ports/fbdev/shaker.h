/* The force feedback of an input device. */
#ifndef FBDEV_SHAKER_H
#define FBDEV_SHAKER_H

#include "base/common.h"

/* All zeros is a device that has none. */
typedef struct {
    bool is_open;
    int descriptor;
    int16_t effect;
} shaker_t;

/* `device` is `path`, open for reading. */
void shaker_open(shaker_t *shaker, int device, const char *path);
void shaker_close(shaker_t *shaker);

void shaker_set(shaker_t *shaker, uint8_t strength);

#endif
