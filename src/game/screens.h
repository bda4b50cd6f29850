/* Every screen, and what the menus among them share. */
#ifndef GAME_SCREENS_H
#define GAME_SCREENS_H

#include "game/game.h"
#include "ui/menu.h"

extern const screen_t title_screen, loading_screen, play_screen, watch_screen;
extern const screen_t pause_screen, ending_screen, results_screen, workshop_screen;

void screen_open_title(handhold_t *game);
void screen_open_levels(handhold_t *game);
void screen_open_next_level(handhold_t *game);
void screen_open_options(handhold_t *game);
void screen_open_tuning(handhold_t *game);
void screen_open_failure(handhold_t *game);

/* Starts the run in `shown`, on the level that is loaded. */
void screen_open_watch(handhold_t *game);

/* Plays the run behind the title and its menus on by a tick. */
void screen_tick_backdrop(handhold_t *game);

/* Where the camera has flown to, while the ending is on top. */
viewpoint_t screen_ending_view(const handhold_t *game);

/* Starts a new attempt at the level. */
void screen_restart(handhold_t *game);

void screen_quit(handhold_t *game);

void screen_draw_hud(const handhold_t *game, const pen_t *pen, const settings_t *settings,
                     const attempt_t *attempt);

const char *screen_level_title(const handhold_t *game);

/* 0 for no medal. */
pixel_t screen_medal_colour(medal_t medal);

/* A row of a menu that does something. A list of them ends with a row of zeros. */
typedef struct {
    const char *label;
    void (*choose)(handhold_t *game);
    bool (*is_offered)(const handhold_t *game); /* NULL for always */
} choice_t;

void choices_tick(handhold_t *game, const choice_t *choices);
/* The same, for a menu that the back button closes. */
void choices_tick_or_back(handhold_t *game, const choice_t *choices);
void choices_draw(handhold_t *game, const pen_t *pen, const choice_t *choices, const char *title);

/* A menu of those that are offered. `list` must outlive it. */
typedef struct {
    const choice_t *offered[16];
} choice_list_t;
menu_t choices_menu(handhold_t *game, const choice_t *choices, choice_list_t *list);

/* These play the menu's sounds too. */
void screen_move_cursor(handhold_t *game, int count);
bool screen_confirmed(handhold_t *game);
bool screen_cancelled(handhold_t *game);

/* Draws a menu above the prompts for its two buttons. `confirm` may be NULL. */
void screen_draw_menu(handhold_t *game, const pen_t *pen, const menu_t *menu, const char *confirm);
void screen_draw_prompts(const handhold_t *game, const pen_t *pen, const char *confirm,
                         const char *back);

#endif
