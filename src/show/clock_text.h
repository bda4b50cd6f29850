/* Race times as text. */
#ifndef SHOW_CLOCK_TEXT_H
#define SHOW_CLOCK_TEXT_H

#include "base/common.h"

#define CLOCK_TEXT_SIZE 24

/* Such as "1:02.35". */
void clock_format(int32_t ticks, char text[CLOCK_TEXT_SIZE]);

/* Such as "-0.42" or "+12.00". */
void clock_format_difference(int32_t ticks, char text[CLOCK_TEXT_SIZE]);

#endif
