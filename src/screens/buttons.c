/* The list of actions, each with its button or key on the device that was used last. */
#include "input/glyphs.h"
#include "screens/list.h"
#include "screens/menus.h"

#include <ctype.h>
#include <string.h>

enum {
    ANSWER_TICKS = 5 * TICKS_PER_SECOND,
    NOTE_LINES = 2,
};

/* The rows after the actions'. */
enum {
    ROW_SET_UP = SETTINGS_BOUND_ACTIONS,
    ROW_RESET,
    ROW_COUNT,
};

typedef struct {
    int row;
    bool was_refused;
} binding_t;

SCREEN_STATE(binding_t)

/* `look_left` becomes "Look left". */
static void name_of(int row, char text[MENU_TEXT_SIZE])
{
    (void)snprintf(text, MENU_TEXT_SIZE, "%s", settings_binding(row)->name);
    for (size_t i = 0; text[i]; i++)
        text[i] = (char)(text[i] == '_' ? ' ' : i == 0 ? toupper(text[i]) : text[i]);
}

/* Any button may be the answer, so only waiting leaves it as it is. */
static void tick_binding(screens_t *screens)
{
    bindings_t *bindings = &screens->home->settings.bindings;
    source_t pressed = controls_newest_located(&screens->controls, bindings);
    screens->changed = true;
    if (pressed == SOURCE_NONE) {
        if (screens_ticks(screens) >= ANSWER_TICKS)
            screens_pop(screens);
    } else if (bindings_bind(bindings, settings_bound_action(state_of(screens)->row), pressed)) {
        sound_play(&screens->session->sound, SOUND_menu_confirm);
        home_save_settings(screens->home);
        screens_pop(screens);
    } else if (state_of(screens)->was_refused) {
        screens_pop(screens);
    } else {
        sound_play(&screens->session->sound, SOUND_menu_back);
        state_of(screens)->was_refused = true;
    }
}

static void draw_binding(screens_t *screens, const pen_t *pen)
{
    char name[MENU_TEXT_SIZE], note[MENU_TEXT_SIZE];
    name_of(state_of(screens)->row, name);
    (void)snprintf(note, sizeof note, "%s\nTo leave it as it is, wait %d s.",
                   state_of(screens)->was_refused ? "That one pauses. Move Pause first."
                                                  : "Press any button or key for it.",
                   screens_seconds_left(screens, ANSWER_TICKS));
    menu_t menu = {.title = name, .note = note, .note_lines = NOTE_LINES, .width = MENU_MAX_WIDTH};
    menu_draw(pen, &menu, pen->height);
}

static const screen_t binding_screen = {.tick = tick_binding, .draw = draw_binding};

static void reset(screens_t *screens)
{
    settings_reset_bindings(&screens->home->settings);
    home_save_settings(screens->home);
    screens_pop(screens);
}

static const choice_t SURE[] = {
    {"Keep mine", screens_pop, NULL, NULL}, {"Reset", reset, NULL, NULL}, {0}};

static void tick_sure(screens_t *screens)
{
    choices_tick_or_back(screens, SURE);
}

static void draw_sure(screens_t *screens, const pen_t *pen)
{
    choices_draw(screens, pen, SURE, "Reset every button and key?");
}

static const screen_t sure_screen = {.tick = tick_sure, .draw = draw_sure};

static void tick_buttons(screens_t *screens)
{
    screen_move_cursor(screens, ROW_COUNT);
    int row = *screens_cursor(screens);
    if (screen_cancelled(screens)) {
        screens_pop(screens);
    } else if (screen_confirmed(screens)) {
        screens_push(screens, row == ROW_RESET    ? &sure_screen
                              : row == ROW_SET_UP ? &pad_setup_screen
                                                  : &binding_screen);
        if (row < SETTINGS_BOUND_ACTIONS)
            state_of(screens)->row = row;
    }
}

static void describe_row(const void *context, int index, menu_row_t *row)
{
    if (index >= SETTINGS_BOUND_ACTIONS) {
        (void)snprintf(row->label, sizeof row->label,
                       index == ROW_RESET ? "Reset all" : "Set up the pad");
        return;
    }
    const screens_t *screens = context;
    const handhold_input_t *device = &screens->controls.pad;
    bindings_t usual = settings_default().bindings;
    action_t action = settings_bound_action(index);
    glyphs_t now = glyphs_of_action(device, &screens->home->settings.bindings, action);
    glyphs_t before = glyphs_of_action(device, &usual, action);
    name_of(index, row->label);
    (void)snprintf(row->value, sizeof row->value, "%s", glyphs_in_words(&now));
    row->marked = strcmp(row->value, glyphs_in_words(&before)) != 0;
}

static void draw_buttons(screens_t *screens, const pen_t *pen)
{
    int row = *screens_cursor(screens);
    menu_t menu = {.title = "Buttons",
                   .note = row == ROW_RESET    ? "Give each action its usual button and keys"
                           : row == ROW_SET_UP ? "If buttons are in the wrong places, or do nothing"
                                               : settings_binding(row)->help,
                   .note_lines = NOTE_LINES,
                   .width = MENU_MAX_WIDTH,
                   .count = ROW_COUNT,
                   .cursor = row,
                   .describe = describe_row,
                   .context = screens};
    screen_draw_menu(screens, pen, &menu, row < SETTINGS_BOUND_ACTIONS ? "Change" : "Choose");
}

const screen_t buttons_screen = {.tick = tick_buttons, .draw = draw_buttons};
