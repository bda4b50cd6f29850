/* The core's options in the front end's menu. The game's own menu has the rest. */
#ifndef LIBRETRO_CHOICES_H
#define LIBRETRO_CHOICES_H

#include <libretro-common/libretro.h>

#define CHOICES_MAX_WIDTH 1280
#define CHOICES_MAX_HEIGHT 720

typedef struct {
    int width, height;
    int threads;
    int ticks_a_picture;
    bool skips_when_late;
} choices_t;

void choices_offer(retro_environment_t environment);

/* A value that is missing or makes no sense is taken as the default. */
choices_t choices_read(retro_environment_t environment);

#endif
