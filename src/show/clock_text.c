#include "show/clock_text.h"

#include <stdio.h>
#include <stdlib.h>

void clock_format(int32_t ticks, char text[CLOCK_TEXT_SIZE])
{
    int seconds = ticks / TICKS_PER_SECOND;
    int hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    if (seconds >= 3600)
        (void)snprintf(text, CLOCK_TEXT_SIZE, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                       seconds % 60);
    else
        (void)snprintf(text, CLOCK_TEXT_SIZE, "%d:%02d.%02d", seconds / 60, seconds % 60,
                       hundredths);
}

void clock_format_difference(int32_t ticks, char text[CLOCK_TEXT_SIZE])
{
    (void)snprintf(text, CLOCK_TEXT_SIZE, "%c%d.%02d", ticks < 0 ? '-' : '+',
                   abs(ticks) / TICKS_PER_SECOND,
                   abs(ticks) % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
}
