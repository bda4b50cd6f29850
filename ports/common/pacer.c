#include "common/pacer.h"

#include "base/common.h"

#include <stdlib.h>

enum {
    TICK = 1000000,
    LONGEST_STALL_US = PACER_MAX_TICKS * TICK / TICKS_PER_SECOND,
    SLEEP_US = 3000000,
    JITTER = TICK / 7, /* a frame this near to a tick's length is a refresh near 60 Hz */
    LOCK_RANGE = TICK * 3 / 4,
    SLACK = TICK / 4,
    MAX_SLIP = TICK / 200, /* the game's speed bends this much to match such a display */
};

pacer_t pacer_start(uint64_t now_us)
{
    return (pacer_t){.last_us = now_us, .owed = TICK};
}

int pacer_advance(pacer_t *pacer, uint64_t now_us)
{
    uint64_t elapsed_us = now_us - pacer->last_us;
    pacer->last_us = now_us;
    pacer->slept = elapsed_us > SLEEP_US;
    if (elapsed_us > LONGEST_STALL_US) {
        pacer->owed = 0;
        return 1;
    }
    int32_t elapsed = (int32_t)elapsed_us * TICKS_PER_SECOND;
    pacer->owed += elapsed;

    if (abs(elapsed - TICK) < JITTER && abs(pacer->owed - TICK) < LOCK_RANGE) {
        pacer->owed -= TICK;
        int32_t excess = pacer->owed - int_clamp(pacer->owed, -SLACK, SLACK);
        pacer->owed -= int_clamp(excess, -MAX_SLIP, MAX_SLIP);
        return 1;
    }
    int ticks = int_max(pacer->owed + JITTER, 0) / TICK;
    pacer->owed -= ticks * TICK;
    return ticks;
}

uint32_t pacer_wait(const pacer_t *pacer)
{
    return (uint32_t)int_max(TICK - pacer->owed, 0) / TICKS_PER_SECOND;
}
