/* The signals by which a firmware ends the game, or wakes it from sleep. */
#ifndef COMMON_SIGNALS_H
#define COMMON_SIGNALS_H

#include "common/platform.h"

void signals_catch(void);

/* Adds those that have come to the news. True if the game has just been woken. */
bool signals_poll(news_t *news);

#endif
