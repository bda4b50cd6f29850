/* Every screen. One opens another only by its name here, and knows nothing of its insides. */
#ifndef SCREENS_LIST_H
#define SCREENS_LIST_H

#include "screens/stack.h"

/* One of these is at the bottom, to suit the session's mode. */
extern const screen_t loading_screen, title_screen, play_screen, watch_screen, failure_screen;

extern const screen_t pause_screen, ending_screen, results_screen, workshop_screen;
extern const screen_t chart_screen, scarves_screen, moves_screen, lessons_screen;
extern const screen_t levels_screen, options_screen, tuning_screen;
extern const screen_t seeded_screen, calendar_screen, code_screen, friends_courses_screen;
extern const screen_t buttons_screen, first_press_screen, pad_setup_screen;

/* The chart, and the list of the player's own levels, at the one after the level that is loaded. */
extern const screen_t next_level_screen, next_own_level_screen;

#endif
