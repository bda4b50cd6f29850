/* The handling that every menu shares. */
#ifndef SCREENS_MENUS_H
#define SCREENS_MENUS_H

#include "screens/stack.h"
#include "ui/menu.h"

/* 0 for no medal. */
pixel_t screen_medal_colour(medal_t medal);

/* A row of a menu that does something. A list of them ends with a row of zeros. */
typedef struct {
    const char *label;
    void (*choose)(screens_t *screens);           /* or NULL */
    bool (*is_offered)(const screens_t *screens); /* NULL for always */
    const screen_t *opens;                        /* in place of `choose` */
} choice_t;

void choices_tick(screens_t *screens, const choice_t *choices);
/* The same, for a menu that the back button closes. */
void choices_tick_or_back(screens_t *screens, const choice_t *choices);
void choices_draw(screens_t *screens, const pen_t *pen, const choice_t *choices, const char *title);

/* A menu of those that are offered. `list` must outlive it. */
typedef struct {
    const choice_t *offered[16];
} choice_list_t;
menu_t choices_menu(screens_t *screens, const choice_t *choices, choice_list_t *list);

/* These play the menu's sounds too. */
void screen_move_cursor(screens_t *screens, int count);
bool screen_confirmed(screens_t *screens);
bool screen_cancelled(screens_t *screens);

/* Draws a menu above the prompts for its two buttons. `confirm` may be NULL. */
void screen_draw_menu(screens_t *screens, const pen_t *pen, const menu_t *menu,
                      const char *confirm);
void screen_draw_prompts(const screens_t *screens, const pen_t *pen, const char *confirm,
                         const char *back);

/* The HUD of the session's play. `attempt` is NULL for a run that is not the player's. */
void screen_draw_hud(const screens_t *screens, const pen_t *pen, const attempt_t *attempt);

#endif
