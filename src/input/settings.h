/* The player's options. One table drives settings.ini and the options menu. */
#ifndef INPUT_SETTINGS_H
#define INPUT_SETTINGS_H

#include "config/tuning.h"
#include "input/pad.h"

#define SETTINGS_FILE "settings.ini"
#define SETTINGS_BUTTONS_SECTION "buttons"
#define FULL_GAME_SPEED PERCENT
#define RESOLUTION_AUTOMATIC 3 /* it follows handhold.h's resolutions */
#define SETTINGS_MAX_KEYS 128

typedef enum {
    ACTION_JUMP,
    ACTION_GRAB,
    ACTION_DUCK,
    ACTION_AIM,
    ACTION_SPRINT,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_COUNT,
} action_t;

typedef enum {
    GHOST_OFF,
    GHOST_BEST,
    GHOST_GOLD,
    GHOST_FRIEND,
} ghost_choice_t;

/* Whole numbers are percentages. */
typedef struct {
    int32_t buttons[ACTION_COUNT]; /* read and change them with the functions below */
    flag_t swap_a_b, auto_sprint, toggle_aim, rumble;
    int32_t dead_zone;

    flag_t invert_x, invert_y, auto_turns, field_of_view_effects, first_person;
    int32_t look_speed;

    int32_t resolution; /* a handhold_resolution_t, or RESOLUTION_AUTOMATIC */
    int32_t brightness;
    int32_t ghost; /* a ghost_choice_t */
    flag_t hints, frame_time;

    int32_t effects, music;

    int32_t game_speed;
    flag_t endless_energy, checkpoints, practice;
} settings_t;

extern const config_table_t settings_table;

settings_t settings_default(void);

handhold_button_t settings_button(const settings_t *settings, action_t action);

/* An action that had `button` gets this one's old button. False if `button` cannot be bound. */
bool settings_bind(settings_t *settings, action_t action, handhold_button_t button);

/* Whether they make every attempt an assisted one. */
static inline bool settings_assist(const settings_t *settings)
{
    return settings->endless_energy || settings->game_speed < FULL_GAME_SPEED;
}

/* Lays the options that are matters of tuning over `tuning`. Those at their defaults leave it be.
 */
void settings_apply(const settings_t *settings, tuning_t *tuning);

#endif
