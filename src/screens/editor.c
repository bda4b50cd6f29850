/* Edits any table of keys with a d-pad: the options, and the tuning. It lists the sections, and
 * then the keys of one. */
#include "screens/menus.h"
#include "screens/steps.h"

#include <ctype.h>
#include <string.h>

enum {
    COARSE_STEPS = 10,
    OPTION_PERCENT_STEP = 5,
    SECTIONS_WIDTH = 170,
    NOTE_SIZE = 3 * CONFIG_TEXT_SIZE,
};

/* Each of its screens hands this on to the next. */
typedef struct {
    const config_table_t *table;
    size_t first_key; /* of the section */
} editor_t;

SCREEN_STATE(editor_t)

static void go_deeper(screens_t *screens, const screen_t *screen, editor_t editor)
{
    screens_push(screens, screen);
    *state_of(screens) = editor;
}

static bool edits_tuning(const screens_t *screens)
{
    return state_of(screens)->table == &tuning_table;
}

/* What the key is until the player changes it. */
static int32_t usual_value(const screens_t *screens, const config_key_t *key)
{
    return edits_tuning(screens) ? config_get(key, &screens->session->play.loaded->tuning)
                                 : key->initial;
}

/* The player's own tuning stands over the level's only where it is not the default. */
static const void *values_of(const screens_t *screens, const config_key_t *key)
{
    if (!edits_tuning(screens))
        return &screens->home->settings;
    return config_get(key, &screens->home->tuning) == key->initial
               ? &screens->session->play.loaded->tuning
               : &screens->home->tuning;
}

static void nudge(const screens_t *screens, const config_key_t *key, void *values, int steps)
{
    const int32_t usual = usual_value(screens, key);
    config_put(key, values, config_get(key, values_of(screens, key)));
    config_nudge(key, values, steps);
    if (config_get(key, values) == key->initial && usual != key->initial)
        config_nudge(key, values, steps > 0 ? 1 : -1);
    if (config_get(key, values) == usual)
        config_put(key, values, key->initial);
}

static int keys_in_section(const config_table_t *table, size_t first)
{
    size_t end = first;
    while (end < table->count && strcmp(table->keys[end].section, table->keys[first].section) == 0)
        end++;
    return (int)(end - first);
}

/* The first key of section number `index`; past the last section, the count of keys. */
static size_t section_start(const config_table_t *table, int index)
{
    size_t first = 0;
    for (; index > 0 && first < table->count; index--)
        first += (size_t)keys_in_section(table, first);
    return first;
}

static int section_count(const config_table_t *table)
{
    int count = 0;
    for (size_t first = 0; first < table->count; count++)
        first += (size_t)keys_in_section(table, first);
    return count;
}

static const config_key_t *key_at(const screens_t *screens, int index)
{
    return &state_of(screens)->table->keys[state_of(screens)->first_key + (size_t)index];
}

static bool is_changed(const screens_t *screens, const config_key_t *key)
{
    return config_get(key, values_of(screens, key)) != usual_value(screens, key);
}

/* `look_speed` becomes "Look speed", and `swap_a_b` "Swap A B". Tuning keys stay as in the file. */
static void name_of(const screens_t *screens, const char *name, char text[MENU_TEXT_SIZE])
{
    (void)snprintf(text, MENU_TEXT_SIZE, "%s", name);
    for (size_t i = 0; text[i] && !edits_tuning(screens); i++) {
        bool alone = i > 0 && name[i - 1] == '_' && (name[i + 1] == '_' || !name[i + 1]);
        text[i] = (char)(name[i] == '_' ? ' ' : i == 0 || alone ? toupper(name[i]) : name[i]);
    }
}

static void take_change(screens_t *screens)
{
    sound_play(&screens->session->sound, SOUND_menu_move);
    if (!edits_tuning(screens))
        home_save_settings(screens->home);
    session_take_changes(screens->session);
}

static void tick_keys(screens_t *screens)
{
    const controls_t *controls = &screens->controls;
    screen_move_cursor(screens,
                       keys_in_section(state_of(screens)->table, state_of(screens)->first_key));
    const config_key_t *key = key_at(screens, *screens_cursor(screens));
    void *values =
        edits_tuning(screens) ? (void *)&screens->home->tuning : (void *)&screens->home->settings;
    bool is_number = key->kind == CONFIG_NUMBER || key->kind == CONFIG_WHOLE;
    int32_t before = config_get(key, values);
    int steps = controls_step(controls, HANDHOLD_LEFT, HANDHOLD_RIGHT);
    if (is_number)
        steps = steps * (edits_tuning(screens) ? 1 : OPTION_PERCENT_STEP) +
                COARSE_STEPS * controls_step(controls, HANDHOLD_L1, HANDHOLD_R1);

    if (screen_cancelled(screens)) {
        screens_pop(screens);
    } else if (!screen_confirmed(screens)) {
        if (steps)
            nudge(screens, key, values, steps);
    } else if (is_number) {
        config_put(key, values, key->initial);
    } else {
        nudge(screens, key, values, 1);
    }
    if (config_get(key, values) != before)
        take_change(screens);
}

static void describe_key(const void *context, int index, menu_row_t *row)
{
    const screens_t *screens = context;
    const config_key_t *key = key_at(screens, index);
    char value[CONFIG_TEXT_SIZE];
    config_format(key, values_of(screens, key), value);
    const char *shown = value;
    if (key->kind == CONFIG_SWITCH)
        shown = config_get(key, values_of(screens, key)) ? "on" : "off";
    name_of(screens, key->name, row->label);
    name_of(screens, shown, row->value);
    if (!edits_tuning(screens) && key->unit)
        (void)snprintf(row->value, sizeof row->value, "%.16s%s", value, key->unit);
    row->marked = is_changed(screens, key);
}

static void draw_keys(screens_t *screens, const pen_t *pen)
{
    const config_key_t *key = key_at(screens, *screens_cursor(screens));
    char title[MENU_TEXT_SIZE];
    char note[NOTE_SIZE];
    name_of(screens, key->section, title);
    bool has_unit = edits_tuning(screens) && key->unit;
    (void)snprintf(note, sizeof note, has_unit ? "%s (%s)" : "%s", key->help, key->unit);
    menu_t menu = {.title = title,
                   .note = note,
                   .note_lines = edits_tuning(screens) ? 3 : 2,
                   .width = MENU_MAX_WIDTH,
                   .count = keys_in_section(state_of(screens)->table, state_of(screens)->first_key),
                   .cursor = *screens_cursor(screens),
                   .describe = describe_key,
                   .context = screens};
    bool is_number = key->kind == CONFIG_NUMBER || key->kind == CONFIG_WHOLE;
    screen_draw_menu(screens, pen, &menu, is_number ? "Reset" : "Change");
}

static const screen_t keys_screen = {.tick = tick_keys, .draw = draw_keys};

static void tick_sections(screens_t *screens)
{
    screen_move_cursor(screens, section_count(state_of(screens)->table));
    if (screen_cancelled(screens)) {
        screens_pop(screens);
    } else if (screen_confirmed(screens)) {
        state_of(screens)->first_key =
            section_start(state_of(screens)->table, *screens_cursor(screens));
        if (key_at(screens, 0) == settings_binding(0))
            screens_push(screens, &buttons_screen);
        else
            go_deeper(screens, &keys_screen, *state_of(screens));
    }
}

static void describe_section(const void *context, int index, menu_row_t *row)
{
    const screens_t *screens = context;
    size_t first = section_start(state_of(screens)->table, index);
    const config_key_t *keys = &state_of(screens)->table->keys[first];
    name_of(screens, keys->section, row->label);
    for (int i = keys_in_section(state_of(screens)->table, first);
         i-- > 0 && edits_tuning(screens);)
        row->marked |= is_changed(screens, &keys[i]);
    if (row->marked)
        (void)snprintf(row->value, sizeof row->value, "changed");
}

static void draw_sections(screens_t *screens, const pen_t *pen)
{
    menu_t menu = {.title = edits_tuning(screens) ? "Tuning" : "Options",
                   .width = SECTIONS_WIDTH,
                   .count = section_count(state_of(screens)->table),
                   .cursor = *screens_cursor(screens),
                   .describe = describe_section,
                   .context = screens};
    screen_draw_menu(screens, pen, &menu, "Choose");
}

static void open_options(screens_t *screens)
{
    state_of(screens)->table = &settings_options;
}

static void open_tuning(screens_t *screens)
{
    state_of(screens)->table = &tuning_table;
}

const screen_t options_screen = {
    .tick = tick_sections, .draw = draw_sections, .open = open_options};
const screen_t tuning_screen = {.tick = tick_sections, .draw = draw_sections, .open = open_tuning};
