#include "common/clock.h"

#include <time.h>

enum {
    US_PER_SECOND = 1000000,
    NS_PER_US = 1000,
};

uint64_t clock_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * US_PER_SECOND + (uint64_t)now.tv_nsec / NS_PER_US;
}

void clock_sleep(uint32_t microseconds)
{
    struct timespec time = {.tv_sec = (time_t)(microseconds / US_PER_SECOND),
                            .tv_nsec = (long)(microseconds % US_PER_SECOND) * NS_PER_US};
    nanosleep(&time, NULL);
}
