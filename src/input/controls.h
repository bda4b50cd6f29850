/* From a port's buttons and sticks to what they mean, in play and in menus. */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "input/settings.h"
#include "move/input.h"

/* All zeros is a pad on which nothing has been held. */
typedef struct {
    handhold_input_t pad;
    uint32_t held;     /* with the left stick as a d-pad too */
    uint32_t pressed;  /* in this tick */
    uint32_t repeated; /* pressed, or held long enough to count again */
    uint32_t spent;    /* held since a menu used it, so not meant for the runner */
    int32_t held_ticks;

    /* Since the runner's last tick, which in a slowed game is not every tick. */
    uint32_t unread;
    int32_t mouse[2];

    bool looks_paired; /* both look buttons have been down together, and one still is */
    bool aim_latched;
} controls_t;

void controls_update(controls_t *controls, const handhold_input_t *pad);

/* Keeps the face buttons that are held now from the runner, until they are let go. */
void controls_spend(controls_t *controls);

/* Once a tick of play. `aiming` is whether the runner is, which a toggled aim must know. */
input_t controls_for_runner(controls_t *controls, const settings_t *settings, bool aiming);

/* The buttons of menus. A keyboard's are never swapped. */
handhold_button_t controls_confirm_button(const controls_t *controls, const settings_t *settings);
handhold_button_t controls_back_button(const controls_t *controls, const settings_t *settings);

static inline bool controls_held(const controls_t *controls, handhold_button_t button)
{
    return controls->held & HANDHOLD_BIT(button);
}

static inline bool controls_pressed(const controls_t *controls, handhold_button_t button)
{
    return controls->pressed & HANDHOLD_BIT(button);
}

/* -1, 0 or 1, from two buttons that repeat. */
int controls_step(const controls_t *controls, handhold_button_t less, handhold_button_t more);

/* The buttons to show for an action such as "jump", as HANDHOLD_BITs; 0 if there is no such. */
uint32_t controls_prompt(const settings_t *settings, const char *action);

#endif
