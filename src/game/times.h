/* Race times, as text and by checkpoint. */
#ifndef GAME_TIMES_H
#define GAME_TIMES_H

#include "game/race.h"

#define CLOCK_TEXT_SIZE 24

/* Such as "1:02.35". */
void clock_format(int32_t ticks, char text[CLOCK_TEXT_SIZE]);

/* Such as "-0.42" or "+12.00". */
void clock_format_difference(int32_t ticks, char text[CLOCK_TEXT_SIZE]);

/* The time at which `splits` reached checkpoint `entity`, or -1. */
int32_t splits_find(const split_t *splits, int32_t count, int32_t entity);

#endif
