/* Turns a port's clock into ticks. A display near 60 Hz gets exactly one tick a refresh; any other
 * gets the right game speed. The loop is: advance; if no tick is due, sleep for pacer_wait;
 * otherwise play the ticks and show one picture. */
#ifndef COMMON_PACER_H
#define COMMON_PACER_H

#include <stdbool.h>
#include <stdint.h>

/* After a longer stall, such as a sleep, the game goes on from where it was. */
#define PACER_MAX_TICKS 15

typedef struct {
    uint64_t last_us;
    int32_t owed; /* time not yet played, in millionths of a tick */
    bool slept;   /* the last advance came after seconds of nothing */
} pacer_t;

/* The first tick is due at once. */
pacer_t pacer_start(uint64_t now_us);

/* How many ticks to play now. */
int pacer_advance(pacer_t *pacer, uint64_t now_us);

/* Microseconds from the last advance until a tick is due. */
uint32_t pacer_wait(const pacer_t *pacer);

#endif
