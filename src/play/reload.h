/* Live reload. Whatever cannot be read goes among the home's faults, and the last good one stays.
 */
#ifndef PLAY_RELOAD_H
#define PLAY_RELOAD_H

#include "play/session.h"

/* While a level is loaded. It gives what has just been reloaded, such as "the tuning", or NULL. */
const char *reload_tick(session_t *session);

/* Changes the picture's size. On failure the old one stays. */
bool reload_format(session_t *session, const picture_format_t *format);

#endif
