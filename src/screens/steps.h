/* Steps that take the session and the screens somewhere together. */
#ifndef SCREENS_STEPS_H
#define SCREENS_STEPS_H

#include "screens/list.h"

/* Shows the screen of the session's mode, alone. */
void screens_follow_session(screens_t *screens);

void screens_go_to_level(screens_t *screens, const listing_t *listing, session_mode_t mode);
/* An attempt, from the last checkpoint that the player reached there. */
void screens_continue(screens_t *screens, const listing_t *listing);
void screens_go_to_title(screens_t *screens);

/* Takes `run` over, and leaves it empty. */
void screens_watch(screens_t *screens, const listing_t *listing, run_t *run);

void screens_restart(screens_t *screens);

/* Does nothing unless the player is in control. */
void screens_pause(screens_t *screens);

/* One tick of the game: the buttons, the top screen, reloading, music and messages. */
void screens_tick(screens_t *screens, const handhold_input_t *input);

/* Shows the home's faults. True if there were none. */
bool screens_tell_faults(screens_t *screens);

#endif
