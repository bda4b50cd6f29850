/* The tools for people who make levels and tune moves. */
#include "content/tuning_layers.h"
#include "input/glyphs.h"
#include "screens/menus.h"
#include "screens/steps.h"

#include <stdlib.h>
#include <string.h>

#define PRESET_ENDING ".ini"

enum {
    MAX_PRESETS = 64,
};

typedef struct {
    char name[MENU_TEXT_SIZE]; /* empty for the shipped tuning */
} preset_t;

/* The list of presets has them in a buffer. */
SCREEN_STATE(buffer_t)

static int preset_count(const screens_t *screens)
{
    return (int)BUFFER_COUNT(*state_of(screens), preset_t);
}

static const preset_t *preset_at(const screens_t *screens, int index)
{
    return &BUFFER_ITEMS(*state_of(screens), preset_t)[index];
}

static void use_preset(screens_t *screens, const preset_t *preset)
{
    char path[FILE_MAX_PATH];
    report_t report = {0};
    tuning_t tuning;
    (void)tuning_read_shipped(&tuning, &screens->home->places, &report);
    if (preset->name[0] &&
        file_path(path, "%s/presets/%s" PRESET_ENDING, screens->home->places.data, preset->name))
        (void)config_load(&tuning_table, &tuning, path, &report);
    if (!notice_check(&screens->notice, &report))
        return;
    screens->home->tuning = tuning;
    session_take_changes(screens->session);
    notice_tell(&screens->notice, "Now %s", preset->name[0] ? preset->name : "standard");
    screens_pop(screens);
}

static void tick_presets(screens_t *screens)
{
    screen_move_cursor(screens, preset_count(screens));
    if (screen_cancelled(screens))
        screens_pop(screens);
    else if (preset_count(screens) > 0 && screen_confirmed(screens))
        use_preset(screens, preset_at(screens, *screens_cursor(screens)));
}

static void describe_preset(const void *context, int index, menu_row_t *row)
{
    const char *name = preset_at(context, index)->name;
    (void)snprintf(row->label, sizeof row->label, "%s", name[0] ? name : "standard");
}

static void draw_presets(screens_t *screens, const pen_t *pen)
{
    menu_t menu = {.title = "Presets",
                   .width = MENU_MAX_WIDTH * 2 / 3,
                   .count = preset_count(screens),
                   .cursor = *screens_cursor(screens),
                   .describe = describe_preset,
                   .context = screens};
    screen_draw_menu(screens, pen, &menu, "Use");
}

static void add_preset(void *context, const char *name)
{
    screens_t *screens = context;
    preset_t preset = {""};
    if (!path_ends_with(name, PRESET_ENDING) || preset_count(screens) == MAX_PRESETS)
        return;
    (void)snprintf(preset.name, sizeof preset.name, "%.*s",
                   (int)(strlen(name) - strlen(PRESET_ENDING)), name);
    buffer_put(state_of(screens), &preset, sizeof preset);
}

static int compare_presets(const void *a, const void *b)
{
    return strcmp(((const preset_t *)a)->name, ((const preset_t *)b)->name);
}

static void open_presets(screens_t *screens)
{
    char folder[FILE_MAX_PATH];
    if (buffer_grow(state_of(screens), sizeof(preset_t)) &&
        file_path(folder, "%s/presets", screens->home->places.data)) {
        folder_list(folder, add_preset, screens);
        qsort(state_of(screens)->data, (size_t)preset_count(screens), sizeof(preset_t),
              compare_presets);
    }
}

static void close_presets(void *presets)
{
    buffer_free(presets);
}

static const screen_t presets_screen = {
    .tick = tick_presets, .draw = draw_presets, .open = open_presets, .close = close_presets};

static void save_tuning(screens_t *screens)
{
    char path[FILE_MAX_PATH];
    report_t report = {0};
    if (tuning_save(&screens->home->tuning, &screens->home->places, path, &report))
        notice_tell(&screens->notice, "Saved as %s", path);
    (void)notice_check(&screens->notice, &report);
    watch_mark(screens->session->watch, screens->session->play.loaded, WATCH_TUNING);
}

static bool debug_is_on(const screens_t *screens)
{
    return screens->session->debug != NULL;
}

static bool debug_is_off(const screens_t *screens)
{
    return !screens->session->debug;
}

static void switch_debug(screens_t *screens)
{
    debug_t *debug = screens->session->debug ? NULL : calloc(1, sizeof *debug);
    free(screens->session->debug);
    screens->session->debug = debug;
    glyphs_t button =
        glyphs_of_action(&screens->controls.pad, &screens->home->settings.bindings, ACTION_RESTART);
    if (debug)
        notice_tell(&screens->notice, "%s freezes time", glyphs_in_words(&button));
    screens_show(screens, &play_screen);
}

static void go_to_gym(screens_t *screens)
{
    listing_t gym;
    if (catalogue_find(&gym, &screens->home->places, GYM_LEVEL, &screens->home->faults))
        screens_go_to_level(screens, &gym, MODE_ATTEMPT);
}

static const choice_t CHOICES[] = {
    {"Tuning", NULL, NULL, &tuning_screen},
    {"Presets", NULL, NULL, &presets_screen},
    {"Save the tuning", save_tuning, NULL, NULL},
    {"Show the debug view", switch_debug, debug_is_off, NULL},
    {"Hide the debug view", switch_debug, debug_is_on, NULL},
    {"Go to the gym", go_to_gym, NULL, NULL},
    {0},
};

static void tick_workshop(screens_t *screens)
{
    choices_tick_or_back(screens, CHOICES);
}

static void draw_workshop(screens_t *screens, const pen_t *pen)
{
    choices_draw(screens, pen, CHOICES, "Workshop");
}

static void open_workshop(screens_t *screens)
{
    watch_closely(screens->session->watch, screens->session->play.loaded);
}

const screen_t workshop_screen = {
    .tick = tick_workshop, .draw = draw_workshop, .open = open_workshop};
