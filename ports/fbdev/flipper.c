#include "fbdev/flipper.h"

#include <sys/ioctl.h>
#include <unistd.h>

bool flipper_pan(int descriptor, const struct fb_var_screeninfo *mode, uint32_t page)
{
    struct fb_var_screeninfo panned = *mode;
    panned.xoffset = 0;
    panned.yoffset = page * panned.yres;
    panned.activate = FB_ACTIVATE_VBL;
    return ioctl(descriptor, FBIOPAN_DISPLAY, &panned) == 0;
}

static void *flip(void *context)
{
    flipper_t *flipper = context;
    pthread_mutex_lock(&flipper->lock);
    while (!flipper->stop) {
        if (!flipper->is_busy) {
            pthread_cond_wait(&flipper->changed, &flipper->lock);
            continue;
        }
        uint32_t page = flipper->page;
        pthread_mutex_unlock(&flipper->lock);
        (void)fsync(flipper->descriptor); /* some drivers copy what is written only later */
        (void)flipper_pan(flipper->descriptor, &flipper->mode, page);
        pthread_mutex_lock(&flipper->lock);
        flipper->is_busy = false;
        pthread_cond_broadcast(&flipper->changed);
    }
    pthread_mutex_unlock(&flipper->lock);
    return NULL;
}

bool flipper_start(flipper_t *flipper, int descriptor, const struct fb_var_screeninfo *mode)
{
    *flipper = (flipper_t){.descriptor = descriptor,
                           .mode = *mode,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .changed = PTHREAD_COND_INITIALIZER};
    flipper->is_running = pthread_create(&flipper->thread, NULL, flip, flipper) == 0;
    return flipper->is_running;
}

static void lock_when_idle(flipper_t *flipper)
{
    pthread_mutex_lock(&flipper->lock);
    while (flipper->is_busy)
        pthread_cond_wait(&flipper->changed, &flipper->lock);
}

void flipper_stop(flipper_t *flipper)
{
    if (!flipper->is_running)
        return;
    lock_when_idle(flipper);
    flipper->stop = true;
    pthread_cond_broadcast(&flipper->changed);
    pthread_mutex_unlock(&flipper->lock);
    pthread_join(flipper->thread, NULL);
    flipper->is_running = false;
}

bool flipper_is_busy(flipper_t *flipper)
{
    pthread_mutex_lock(&flipper->lock);
    bool is_busy = flipper->is_busy;
    pthread_mutex_unlock(&flipper->lock);
    return is_busy;
}

void flipper_wait(flipper_t *flipper)
{
    lock_when_idle(flipper);
    pthread_mutex_unlock(&flipper->lock);
}

void flipper_show(flipper_t *flipper, uint32_t page)
{
    lock_when_idle(flipper);
    flipper->page = page;
    flipper->is_busy = true;
    pthread_cond_broadcast(&flipper->changed);
    pthread_mutex_unlock(&flipper->lock);
}
