/* The player's options. One table drives settings.ini and the options menu. */
#ifndef INPUT_SETTINGS_H
#define INPUT_SETTINGS_H

#include "config/tuning.h"
#include "input/bindings.h"

#define SETTINGS_FILE "settings.ini"
#define SETTINGS_BUTTONS_SECTION "buttons"
#define FULL_GAME_SPEED PERCENT
#define RESOLUTION_AUTOMATIC 3 /* it follows handhold.h's resolutions */
#define SETTINGS_SCARVES 8
#define SETTINGS_MAX_KEYS 128
#define SETTINGS_BOUND_ACTIONS (ACTION_COUNT - 1) /* all but the spare aim */

typedef enum {
    GHOST_OFF,
    GHOST_BEST,
    GHOST_GOLD,
    GHOST_FRIEND,
} ghost_choice_t;

/* Whole numbers are percentages. */
typedef struct {
    bindings_t bindings;
    flag_t swap_a_b, auto_sprint, toggle_aim, rumble;
    int32_t dead_zone;

    flag_t invert_x, invert_y, auto_turns, field_of_view_effects, first_person;
    int32_t look_speed;

    int32_t resolution; /* a handhold_resolution_t, or RESOLUTION_AUTOMATIC */
    int32_t brightness;
    int32_t ghost;                     /* a ghost_choice_t */
    char friend_run[CONFIG_TEXT_SIZE]; /* the file that was last chosen to race */
    flag_t hints, speedometer, frame_time;

    int32_t effects, music;

    int32_t game_speed;
    flag_t endless_energy, checkpoints, practice, open_everything;

    int32_t scarf;
} settings_t;

extern const config_table_t settings_table;

/* The start of it, which the options menu lists. The rest is changed by pressing buttons. */
extern const config_table_t settings_options;

settings_t settings_default(void);

/* The key of [buttons] that is at `index`, and its action. */
const config_key_t *settings_binding(int index);
action_t settings_bound_action(int index);

/* Leaves the pad's layout, without which the player may have no buttons at all. */
void settings_reset_bindings(settings_t *settings);

/* Whether they make every attempt an assisted one. */
static inline bool settings_assist(const settings_t *settings)
{
    return settings->endless_energy || settings->game_speed < FULL_GAME_SPEED;
}

/* Lays the options that are matters of tuning over `tuning`. Those at their defaults leave it be.
 */
void settings_apply(const settings_t *settings, tuning_t *tuning);

#endif
