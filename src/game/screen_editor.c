/* Edits any table of keys with a d-pad: the options, and the tuning. It lists the sections, and
 * then the keys of one. */
#include "game/screens.h"

#include <ctype.h>
#include <string.h>

enum {
    COARSE_STEPS = 10,
    OPTION_PERCENT_STEP = 5,
    SECTIONS_WIDTH = 170,
    NOTE_SIZE = 3 * CONFIG_TEXT_SIZE,
};

static bool edits_tuning(const handhold_t *game)
{
    return game->edited == &tuning_table;
}

static const void *values_of(const handhold_t *game)
{
    return edits_tuning(game) ? (const void *)&game->tuning : (const void *)&game->settings;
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

static const config_key_t *key_at(const handhold_t *game, int index)
{
    return &game->edited->keys[game->first_edited_key + (size_t)index];
}

static bool is_changed(const handhold_t *game, const config_key_t *key)
{
    return config_get(key, values_of(game)) != key->initial;
}

static bool is_binding(const config_key_t *key)
{
    return strcmp(key->section, SETTINGS_BUTTONS_SECTION) == 0;
}

/* `look_speed` becomes "Look speed", and `swap_a_b` "Swap A B". Tuning keys stay as in the file. */
static void name_of(const handhold_t *game, const char *name, char text[MENU_TEXT_SIZE])
{
    (void)snprintf(text, MENU_TEXT_SIZE, "%s", name);
    for (size_t i = 0; text[i] && !edits_tuning(game); i++) {
        bool alone = i > 0 && name[i - 1] == '_' && (name[i + 1] == '_' || !name[i + 1]);
        text[i] = (char)(name[i] == '_' ? ' ' : i == 0 || alone ? toupper(name[i]) : name[i]);
    }
}

static void take_change(handhold_t *game, const config_key_t *key)
{
    bool playing = game_is_under(game, &play_screen);
    sound_play(&game->sound, SOUND_menu_move);
    if (edits_tuning(game)) {
        attempt_carry_on(game);
        return;
    }
    game_save_settings(game);
    sound_set_volumes(&game->sound, &game->settings);
    if (playing)
        attempt_take_settings(game);
    if (playing && key->offset == offsetof(settings_t, ghost))
        attempt_choose_ghost(game);
    game->cut = true;
}

static const config_key_t *key_being_bound(const handhold_t *game)
{
    return key_at(game, game->stack[game->depth - 2].cursor);
}

static void tick_binding(handhold_t *game)
{
    const config_key_t *key = key_being_bound(game);
    action_t action = (action_t)((key->offset - offsetof(settings_t, buttons)) / sizeof(int32_t));
    for (handhold_button_t button = 0; button < HANDHOLD_BUTTON_COUNT; button++) {
        if (!controls_pressed(&game->controls, button))
            continue;
        if (settings_bind(&game->settings, action, button))
            take_change(game, key);
        game_pop(game);
        return;
    }
}

static void draw_binding(handhold_t *game, const pen_t *pen)
{
    char name[MENU_TEXT_SIZE];
    name_of(game, key_being_bound(game)->name, name);
    menu_t menu = {.title = name,
                   .note = "Press the button for it, or a direction to leave it as it is",
                   .note_lines = 2,
                   .width = MENU_MAX_WIDTH};
    menu_draw(pen, &menu, pen->height);
}

static const screen_t binding_screen = {tick_binding, draw_binding};

static void tick_keys(handhold_t *game)
{
    const controls_t *controls = &game->controls;
    screen_move_cursor(game, keys_in_section(game->edited, game->first_edited_key));
    const config_key_t *key = key_at(game, *game_cursor(game));
    void *values = edits_tuning(game) ? (void *)&game->tuning : (void *)&game->settings;
    bool is_number = key->kind == CONFIG_NUMBER || key->kind == CONFIG_WHOLE;
    int32_t before = config_get(key, values);
    int steps = controls_step(controls, HANDHOLD_LEFT, HANDHOLD_RIGHT);
    if (is_number)
        steps = steps * (edits_tuning(game) ? 1 : OPTION_PERCENT_STEP) +
                COARSE_STEPS * controls_step(controls, HANDHOLD_L1, HANDHOLD_R1);

    if (screen_cancelled(game)) {
        game_pop(game);
    } else if (!screen_confirmed(game)) {
        if (steps && !is_binding(key))
            config_nudge(key, values, steps);
    } else if (is_binding(key)) {
        game_push(game, &binding_screen);
    } else if (is_number) {
        config_put(key, values, key->initial);
    } else {
        config_nudge(key, values, 1);
    }
    if (config_get(key, values) != before)
        take_change(game, key);
}

static void describe_key(const void *context, int index, menu_row_t *row)
{
    const handhold_t *game = context;
    const config_key_t *key = key_at(game, index);
    const char *const *labels = game->controls.pad.labels;
    char value[CONFIG_TEXT_SIZE];
    config_format(key, values_of(game), value);
    const char *shown = value;
    if (key->kind == CONFIG_SWITCH)
        shown = config_get(key, values_of(game)) ? "on" : "off";
    if (is_binding(key) && labels && labels[settings_button(&game->settings, (action_t)index)])
        shown = labels[settings_button(&game->settings, (action_t)index)];
    name_of(game, key->name, row->label);
    name_of(game, shown, row->value);
    if (!edits_tuning(game) && key->unit)
        (void)snprintf(row->value, sizeof row->value, "%.16s%s", value, key->unit);
    row->marked = is_changed(game, key);
}

static void draw_keys(handhold_t *game, const pen_t *pen)
{
    const config_key_t *key = key_at(game, *game_cursor(game));
    char title[MENU_TEXT_SIZE];
    char note[NOTE_SIZE];
    name_of(game, key->section, title);
    bool has_unit = edits_tuning(game) && key->unit;
    (void)snprintf(note, sizeof note, has_unit ? "%s (%s)" : "%s", key->help, key->unit);
    menu_t menu = {.title = title,
                   .note = note,
                   .note_lines = edits_tuning(game) ? 3 : 2,
                   .width = MENU_MAX_WIDTH,
                   .count = keys_in_section(game->edited, game->first_edited_key),
                   .cursor = *game_cursor(game),
                   .describe = describe_key,
                   .context = game};
    bool is_number = key->kind == CONFIG_NUMBER || key->kind == CONFIG_WHOLE;
    screen_draw_menu(game, pen, &menu, is_number ? "Reset" : "Change");
}

static const screen_t keys_screen = {tick_keys, draw_keys};

static void tick_sections(handhold_t *game)
{
    screen_move_cursor(game, section_count(game->edited));
    if (screen_cancelled(game)) {
        game_pop(game);
    } else if (screen_confirmed(game)) {
        game->first_edited_key = section_start(game->edited, *game_cursor(game));
        game_push(game, &keys_screen);
    }
}

static void describe_section(const void *context, int index, menu_row_t *row)
{
    const handhold_t *game = context;
    size_t first = section_start(game->edited, index);
    const config_key_t *keys = &game->edited->keys[first];
    name_of(game, keys->section, row->label);
    for (int i = keys_in_section(game->edited, first); i-- > 0 && edits_tuning(game);)
        row->marked |= is_changed(game, &keys[i]);
    if (row->marked)
        (void)snprintf(row->value, sizeof row->value, "changed");
}

static void draw_sections(handhold_t *game, const pen_t *pen)
{
    menu_t menu = {.title = edits_tuning(game) ? "Tuning" : "Options",
                   .width = SECTIONS_WIDTH,
                   .count = section_count(game->edited),
                   .cursor = *game_cursor(game),
                   .describe = describe_section,
                   .context = game};
    screen_draw_menu(game, pen, &menu, "Choose");
}

static const screen_t sections_screen = {tick_sections, draw_sections};

void screen_open_options(handhold_t *game)
{
    game->edited = &settings_table;
    game_push(game, &sections_screen);
}

void screen_open_tuning(handhold_t *game)
{
    game->edited = &tuning_table;
    game_push(game, &sections_screen);
}
