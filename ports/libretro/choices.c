#include "libretro/choices.h"

#include "base/workers.h"
#include "common/machine.h"
#include "game/handhold.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHOICE_SIZE,
    CHOICE_PICTURES,
    CHOICE_THREADS,
};

/* The first value of each is its default. */
static struct retro_variable offered[] = {
    [CHOICE_SIZE] = {"handhold_size", "Picture size; 320x240|240x240|360x240|426x240|360x360|"
                                      "480x320|640x360|640x480|720x480|720x720|854x480|1280x720"},
    [CHOICE_PICTURES] = {"handhold_pictures", "Pictures a second; auto|60|30|20"},
    [CHOICE_THREADS] = {"handhold_threads", "Threads that draw (restart); auto|1|2|3|4"},
    {NULL, NULL},
};

void choices_offer(retro_environment_t environment)
{
    (void)environment(RETRO_ENVIRONMENT_SET_VARIABLES, offered);
}

static const char *value_of(retro_environment_t environment, int choice)
{
    struct retro_variable variable = {offered[choice].key, NULL};
    return environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) && variable.value ? variable.value
                                                                                    : "";
}

/* The number that `text` starts with, or 0 if it is not in the range. */
static int number_in(const char *text, int low, int high)
{
    long number = text ? strtol(text, NULL, DECIMAL) : 0;
    return number >= low && number <= high ? (int)number : 0;
}

choices_t choices_read(retro_environment_t environment)
{
    const char *size = value_of(environment, CHOICE_SIZE);
    const char *times = strchr(size, 'x');
    int width = number_in(size, HANDHOLD_MIN_SIDE, CHOICES_MAX_WIDTH);
    int height = number_in(times ? times + 1 : NULL, HANDHOLD_MIN_SIDE, CHOICES_MAX_HEIGHT);
    int threads = number_in(value_of(environment, CHOICE_THREADS), 1, WORKERS_MAX);
    int pictures = number_in(value_of(environment, CHOICE_PICTURES), 1, HANDHOLD_TICKS_PER_SECOND);
    return (choices_t){
        .width = width && height ? width : HANDHOLD_DEFAULT_WIDTH,
        .height = width && height ? height : HANDHOLD_DEFAULT_HEIGHT,
        .threads = threads ? threads : machine_drawing_threads(),
        .ticks_a_picture = pictures ? HANDHOLD_TICKS_PER_SECOND / pictures : 1,
        .skips_when_late = pictures == 0,
    };
}
