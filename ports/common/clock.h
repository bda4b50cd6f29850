/* The system's steady clock. */
#ifndef COMMON_CLOCK_H
#define COMMON_CLOCK_H

#include <stdint.h>

uint64_t clock_microseconds(void);

/* A signal may end it early. */
void clock_sleep(uint32_t microseconds);

#endif
