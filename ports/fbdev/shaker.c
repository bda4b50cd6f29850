#include "fbdev/shaker.h"

#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    NEW_EFFECT = -1,
    LONGEST_MS = 500, /* so that it stops even if the game is put to sleep */
};

void shaker_open(shaker_t *shaker, int device, const char *path)
{
    uint8_t effects[FF_CNT / CHAR_BIT] = {0};
    (void)ioctl(device, EVIOCGBIT(EV_FF, sizeof effects), effects);
    bool rumbles = effects[FF_RUMBLE / CHAR_BIT] >> FF_RUMBLE % CHAR_BIT & 1;
    int descriptor = rumbles ? open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    *shaker = (shaker_t){descriptor >= 0, descriptor, NEW_EFFECT};
}

void shaker_close(shaker_t *shaker)
{
    if (shaker->is_open)
        close(shaker->descriptor);
}

static bool upload(shaker_t *shaker, uint8_t strength)
{
    uint16_t speed = (uint16_t)(strength << CHAR_BIT);
    struct ff_effect effect = {.type = FF_RUMBLE,
                               .id = shaker->effect,
                               .replay.length = LONGEST_MS,
                               .u.rumble = {speed, speed / 2}};
    if (ioctl(shaker->descriptor, EVIOCSFF, &effect) != 0)
        return false;
    shaker->effect = effect.id;
    return true;
}

void shaker_set(shaker_t *shaker, uint8_t strength)
{
    if (!shaker->is_open || (strength ? !upload(shaker, strength) : shaker->effect == NEW_EFFECT))
        return;
    struct input_event play = {
        .type = EV_FF, .code = (uint16_t)shaker->effect, .value = strength > 0};
    (void)!write(shaker->descriptor, &play, sizeof play);
}
