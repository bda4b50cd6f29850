/* A device profile: an INI file that fits a port to one device. docs/porting.md lists its keys. */
#ifndef COMMON_PROFILE_H
#define COMMON_PROFILE_H

#include "common/codes.h"
#include "config/config.h"
#include "game/handhold.h"

#define PROFILE_CONTROLS_EACH 4
#define PROFILE_AUTOMATIC "auto"
#define PROFILE_NONE "none"

/* What controls can be given to: the game's buttons, and then these. */
enum {
    ROLE_QUIT = HANDHOLD_BUTTON_COUNT,
    ROLE_LEFT_X,
    ROLE_LEFT_Y,
    ROLE_RIGHT_X,
    ROLE_RIGHT_Y,
    ROLE_COUNT,
};

typedef char profile_text_t[CONFIG_TEXT_SIZE];

typedef struct {
    profile_text_t name;
    int32_t width, height, threads; /* of the picture; 0 leaves it to the game */

    struct {
        profile_text_t device;
        int32_t quarter_turns;
        int32_t width, height, bits; /* 0 keeps what the screen has */
        flag_t flip_pages, wait_for_refresh;
    } screen;

    profile_text_t input_folder;
    flag_t keyboard, ask_layout;
    profile_text_t roles[ROLE_COUNT];
    control_t controls[ROLE_COUNT][PROFILE_CONTROLS_EACH]; /* as `roles` names them */
    profile_text_t glyphs[HANDHOLD_BUTTON_COUNT];

    profile_text_t sound_device;

    struct {
        profile_text_t file, on, off;
    } rumble;
} profile_t;

extern const config_table_t profile_table;

/* A pad by Linux's conventions, and a keyboard. */
void profile_defaults(profile_t *profile);

/* Reads a file over `profile`. A key with a fault keeps its value, and the rest is still read. */
bool profile_load(profile_t *profile, const char *path, report_t *report);
bool profile_load_text(profile_t *profile, const char *name, const char *text, report_t *report);

/* Fills `labels` for handhold_input_t, with pointers into the profile. */
void profile_labels(const profile_t *profile, const char *labels[HANDHOLD_BUTTON_COUNT]);

/* Whether a value is PROFILE_NONE, in any case. */
bool profile_is_none(const char *value);

/* Whether the control is one of the role's. */
bool profile_gives(const profile_t *profile, int role, control_t control);

const char *profile_role_name(int role);

#endif
