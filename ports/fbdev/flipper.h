/* Pans a frame buffer on a thread of its own. Some drivers wait for the refresh in that call, and
 * on the game's thread a picture that is a little late would then halve the rate. */
#ifndef FBDEV_FLIPPER_H
#define FBDEV_FLIPPER_H

#include "base/common.h"

#include <linux/fb.h>
#include <pthread.h>

/* All zeros is one that has not been started. */
typedef struct {
    int descriptor;
    struct fb_var_screeninfo mode;
    bool is_running;
    pthread_t thread;
    pthread_mutex_t lock; /* of all that follows */
    pthread_cond_t changed;
    bool is_busy, stop;
    uint32_t page;
} flipper_t;

/* Pans on the caller's thread. False if the driver will not. */
bool flipper_pan(int descriptor, const struct fb_var_screeninfo *mode, uint32_t page);

bool flipper_start(flipper_t *flipper, int descriptor, const struct fb_var_screeninfo *mode);
void flipper_stop(flipper_t *flipper);

bool flipper_is_busy(flipper_t *flipper);

/* Waits until the last pan is over. */
void flipper_wait(flipper_t *flipper);

/* Waits likewise, then begins the next pan and returns. */
void flipper_show(flipper_t *flipper, uint32_t page);

#endif
