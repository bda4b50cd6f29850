/* From a port's buttons and sticks to what they mean, in play and in menus. */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "input/settings.h"
#include "move/input.h"

/* All zeros is a pad on which nothing has been held. */
typedef struct {
    handhold_input_t pad; /* as the port gave it */
    source_t newest;      /* what of that went down in this tick */
    bool has_heard_anything, has_heard_a_known_button;

    /* For menus, as HANDHOLD_BITs: the pad's places, the usual keys, and the left stick. */
    uint32_t held;
    uint32_t pressed;  /* in this tick */
    uint32_t repeated; /* pressed, or held long enough to count again */
    uint32_t stale;    /* held since before the screen opened, so not meant for it */
    int32_t held_ticks;

    /* For play, as ACTION_BITs. */
    uint32_t acting;
    uint32_t begun; /* in this tick */
    uint32_t spent; /* held since a menu used it, so not meant for the runner */

    /* Since the runner's last tick, which in a slowed game is not every tick. */
    uint32_t unread;
    int32_t mouse[2];

    bool looks_paired; /* both look buttons have been down together, and one still is */
    bool aim_latched;
} controls_t;

void controls_update(controls_t *controls, const settings_t *settings, const handhold_input_t *pad);

/* After a change of the layout or the bindings, so that what is still held is no new press. */
void controls_follow_settings(controls_t *controls, const settings_t *settings);

/* What went down in this tick, as the player knows it. */
source_t controls_newest_located(const controls_t *controls, const bindings_t *bindings);

/* Whether the pad's L2 or R2 is down for some other reason than to restart. With Select, a Miyoo
 * Mini's set its brightness. */
bool controls_hold_a_trigger(const controls_t *controls, const bindings_t *bindings);

/* Keeps all that is held now from menus, and all but the directions from the runner, until it is
 * let go. */
void controls_spend(controls_t *controls);

/* Once a tick of play. `aiming` is whether the runner is, which a toggled aim must know. */
input_t controls_for_runner(controls_t *controls, const settings_t *settings, bool aiming);

/* The buttons of menus. A keyboard's are never swapped. */
handhold_button_t controls_confirm_button(const controls_t *controls, const settings_t *settings);
handhold_button_t controls_back_button(const controls_t *controls, const settings_t *settings);

static inline bool controls_held(const controls_t *controls, handhold_button_t button)
{
    return controls->held & ~controls->stale & HANDHOLD_BIT(button);
}

static inline bool controls_pressed(const controls_t *controls, handhold_button_t button)
{
    return controls->pressed & HANDHOLD_BIT(button);
}

static inline bool controls_acting(const controls_t *controls, action_t action)
{
    return controls->acting & ACTION_BIT(action);
}

static inline bool controls_begun(const controls_t *controls, action_t action)
{
    return controls->begun & ACTION_BIT(action);
}

/* -1, 0 or 1, from two buttons that repeat. */
int controls_step(const controls_t *controls, handhold_button_t less, handhold_button_t more);

#endif
