/* The frame-buffer port's screen, with none of its other devices. */
#ifndef TOUR_PANEL_H
#define TOUR_PANEL_H

#include "common/platform.h"

/* Fills in what picture.h needs of a platform. False after a message; close it either way. */
bool panel_open(platform_t *platform, const char *profile_path, const char *screen_path);
void panel_close(const platform_t *platform);

#endif
