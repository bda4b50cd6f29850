#include "common/profile.h"

#include "base/text.h"
#include "base/workers.h"
#include "config/ini_file.h"

#include <string.h>
#include <strings.h>

#define SEPARATORS " \t,"

enum {
    LARGEST_SCREEN = 8192,
    DEEPEST_PIXEL = 32,
};

static const char *const ROTATIONS[] = {"0", "90", "180", "270", NULL};

// clang-format off
#define KEY(in, label, field, ...) \
    {.section = (in), .name = (label), .offset = offsetof(profile_t, field), __VA_ARGS__}
#define TEXT(in, label, field, start) KEY(in, label, field, .kind = CONFIG_TEXT, .initial_text = (start))
#define WHOLE(in, label, field, most) KEY(in, label, field, .kind = CONFIG_WHOLE, .high = (most))
#define SWITCH(in, label, field, start) KEY(in, label, field, .kind = CONFIG_SWITCH, .initial = (start))
#define BUTTON(label, role, start) TEXT("buttons", label, roles[role], start)
#define STICK(label, role, start) TEXT("sticks", label, roles[role], start)
#define GLYPH(label, button) TEXT("glyphs", label, glyphs[button], "")

static const config_key_t KEYS[] = {
    /* These come first and in the roles' order, so that a role is also its key's index. */
    BUTTON("up", HANDHOLD_UP, "BTN_DPAD_UP -ABS_HAT0Y"),
    BUTTON("down", HANDHOLD_DOWN, "BTN_DPAD_DOWN +ABS_HAT0Y"),
    BUTTON("left", HANDHOLD_LEFT, "BTN_DPAD_LEFT -ABS_HAT0X"),
    BUTTON("right", HANDHOLD_RIGHT, "BTN_DPAD_RIGHT +ABS_HAT0X"),
    BUTTON("south", HANDHOLD_SOUTH, "BTN_SOUTH"),
    BUTTON("east", HANDHOLD_EAST, "BTN_EAST"),
    BUTTON("west", HANDHOLD_WEST, "BTN_WEST"),
    BUTTON("north", HANDHOLD_NORTH, "BTN_NORTH"),
    BUTTON("l1", HANDHOLD_L1, "BTN_TL"),
    BUTTON("r1", HANDHOLD_R1, "BTN_TR"),
    BUTTON("start", HANDHOLD_START, "BTN_START"),
    BUTTON("select", HANDHOLD_SELECT, "BTN_SELECT"),
    BUTTON("l2", HANDHOLD_L2, "BTN_TL2 +ABS_Z"),
    BUTTON("r2", HANDHOLD_R2, "BTN_TR2 +ABS_RZ"),
    BUTTON("quit", ROLE_QUIT, ""),
    STICK("left_x", ROLE_LEFT_X, "ABS_X"),
    STICK("left_y", ROLE_LEFT_Y, "ABS_Y"),
    STICK("right_x", ROLE_RIGHT_X, "ABS_RX"),
    STICK("right_y", ROLE_RIGHT_Y, "ABS_RY"),

    TEXT("device", "name", name, "any"),

    WHOLE("picture", "width", width, HANDHOLD_MAX_SIDE),
    WHOLE("picture", "height", height, HANDHOLD_MAX_SIDE),
    WHOLE("picture", "threads", threads, WORKERS_MAX),

    TEXT("screen", "device", screen.device, "/dev/fb0"),
    KEY("screen", "rotation", screen.quarter_turns, .kind = CONFIG_CHOICE, .choices = ROTATIONS),
    WHOLE("screen", "width", screen.width, LARGEST_SCREEN),
    WHOLE("screen", "height", screen.height, LARGEST_SCREEN),
    WHOLE("screen", "bits", screen.bits, DEEPEST_PIXEL),
    SWITCH("screen", "flip_pages", screen.flip_pages, 1),
    SWITCH("screen", "wait_for_refresh", screen.wait_for_refresh, 0),

    TEXT("input", "folder", input_folder, "/dev/input"),
    SWITCH("input", "keyboard", keyboard, 1),
    SWITCH("input", "ask_layout", ask_layout, 0),

    GLYPH("south", HANDHOLD_SOUTH), GLYPH("east", HANDHOLD_EAST),
    GLYPH("west", HANDHOLD_WEST), GLYPH("north", HANDHOLD_NORTH),
    GLYPH("l1", HANDHOLD_L1), GLYPH("r1", HANDHOLD_R1),
    GLYPH("l2", HANDHOLD_L2), GLYPH("r2", HANDHOLD_R2),
    GLYPH("start", HANDHOLD_START), GLYPH("select", HANDHOLD_SELECT),

    TEXT("sound", "device", sound_device, PROFILE_AUTOMATIC),

    TEXT("rumble", "file", rumble.file, PROFILE_NONE),
    TEXT("rumble", "on", rumble.on, "1"),
    TEXT("rumble", "off", rumble.off, "0"),
};
// clang-format on

const config_table_t profile_table = {KEYS, COUNT_OF(KEYS)};

const char *profile_role_name(int role)
{
    return KEYS[role].name;
}

bool profile_is_none(const char *value)
{
    return strcasecmp(value, PROFILE_NONE) == 0;
}

bool profile_gives(const profile_t *profile, int role, control_t control)
{
    for (int i = 0; i < PROFILE_CONTROLS_EACH; i++) {
        control_t given = profile->controls[role][i];
        if (given.type == control.type && given.code == control.code && given.sign &&
            given.sign == control.sign)
            return true;
    }
    return false;
}

/* On a fault the role keeps the controls that it had. */
static void take_controls(profile_t *profile, int role, const ini_entry_t *entry, report_t *report)
{
    control_t controls[PROFILE_CONTROLS_EACH] = {0};
    profile_text_t words;
    memcpy(words, profile->roles[role], sizeof words);
    if (profile_is_none(words))
        words[0] = 0;
    char *rest = NULL;
    char *word = strtok_r(words, SEPARATORS, &rest);
    for (int count = 0; word; word = strtok_r(NULL, SEPARATORS, &rest), count++) {
        if (count == PROFILE_CONTROLS_EACH) {
            report_error(report, entry->file, entry->line, "`%s` has more than %d controls",
                         entry->key, PROFILE_CONTROLS_EACH);
            return;
        }
        if (!control_parse(word, &controls[count])) {
            report_error(report, entry->file, entry->line,
                         "`%s` is not a key or an axis; the nearest is %s, and --probe names them",
                         word, control_nearest_name(word));
            return;
        }
    }
    memcpy(profile->controls[role], controls, sizeof controls);
}

void profile_defaults(profile_t *profile)
{
    *profile = (profile_t){.width = 0};
    config_defaults(&profile_table, profile);
    for (int role = 0; role < ROLE_COUNT; role++)
        take_controls(profile, role, &(ini_entry_t){.file = "profile", .key = KEYS[role].name},
                      &(report_t){0});
}

typedef struct {
    profile_t *profile;
    report_t *report;
} checking_t;

static void check_side(int32_t *side, const ini_entry_t *entry, report_t *report)
{
    if (*side == 0 || *side >= HANDHOLD_MIN_SIDE)
        return;
    *side = 0;
    report_error(report, entry->file, entry->line, "%s.%s must be 0, or at least %d",
                 entry->section, entry->key, HANDHOLD_MIN_SIDE);
}

/* What the table cannot check. */
static void check_entry(void *context, const ini_entry_t *entry)
{
    const checking_t *checking = context;
    profile_t *profile = checking->profile;
    const config_key_t *key = config_find(&profile_table, entry->section, entry->key);
    if (!key)
        return;
    void *field = (char *)profile + key->offset;
    if (key - KEYS < ROLE_COUNT) {
        take_controls(profile, (int)(key - KEYS), entry, checking->report);
    } else if (strcmp(key->name, "width") == 0 || strcmp(key->name, "height") == 0) {
        check_side(field, entry, checking->report);
    } else if (field == &profile->screen.bits && profile->screen.bits % (DEEPEST_PIXEL / 2) != 0) {
        profile->screen.bits = 0;
        report_error(checking->report, entry->file, entry->line, "screen.bits must be 0, 16 or 32");
    }
}

bool profile_load_text(profile_t *profile, const char *name, const char *text, report_t *report)
{
    int errors_before = report->errors;
    (void)config_load_text(&profile_table, profile, name, text, report);
    ini_file_browse(name, text, check_entry, &(checking_t){profile, report},
                    &(report_t){.quiet = true});
    if ((profile->width == 0) != (profile->height == 0)) {
        profile->width = profile->height = 0;
        report_error(report, name, 0, "[picture] needs both its width and its height, or neither");
    }
    return report->errors == errors_before;
}

bool profile_load(profile_t *profile, const char *path, report_t *report)
{
    buffer_t text = {0};
    bool sound = text_read(path, INI_MAX_FILE_BYTES, &text, report) &&
                 profile_load_text(profile, path, (const char *)text.data, report);
    buffer_free(&text);
    return sound;
}

void profile_labels(const profile_t *profile, const char *labels[HANDHOLD_BUTTON_COUNT])
{
    for (int button = 0; button < HANDHOLD_BUTTON_COUNT; button++)
        labels[button] = profile->glyphs[button][0] ? profile->glyphs[button] : NULL;
}
