/* The tools for people who make levels and tune moves. */
#include "game/screens.h"
#include "game/tuning_layers.h"

#include <stdlib.h>
#include <string.h>

#define PRESET_ENDING ".ini"

enum {
    MAX_PRESETS = 64,
};

typedef struct {
    char name[MENU_TEXT_SIZE]; /* empty for the shipped tuning */
} preset_t;

static int preset_count(const handhold_t *game)
{
    return (int)(game->presets.size / sizeof(preset_t));
}

static const preset_t *preset_at(const handhold_t *game, int index)
{
    return (const preset_t *)(const void *)game->presets.data + index;
}

static void use_preset(handhold_t *game, const preset_t *preset)
{
    char path[FILE_MAX_PATH];
    report_t report = {0};
    tuning_t tuning;
    (void)tuning_read_shipped(&tuning, &game->places, &report);
    if (preset->name[0] &&
        file_path(path, "%s/presets/%s" PRESET_ENDING, game->places.data, preset->name))
        (void)config_load(&tuning_table, &tuning, path, &report);
    if (!notice_check(&game->notice, &report))
        return;
    game->tuning = tuning;
    attempt_carry_on(game);
    notice_tell(&game->notice, "Now %s", preset->name[0] ? preset->name : "standard");
    game_pop(game);
}

static void tick_presets(handhold_t *game)
{
    screen_move_cursor(game, preset_count(game));
    if (screen_cancelled(game))
        game_pop(game);
    else if (preset_count(game) > 0 && screen_confirmed(game))
        use_preset(game, preset_at(game, *game_cursor(game)));
}

static void describe_preset(const void *context, int index, menu_row_t *row)
{
    const char *name = preset_at(context, index)->name;
    (void)snprintf(row->label, sizeof row->label, "%s", name[0] ? name : "standard");
}

static void draw_presets(handhold_t *game, const pen_t *pen)
{
    menu_t menu = {.title = "Presets",
                   .width = MENU_MAX_WIDTH * 2 / 3,
                   .count = preset_count(game),
                   .cursor = *game_cursor(game),
                   .describe = describe_preset,
                   .context = game};
    screen_draw_menu(game, pen, &menu, "Use");
}

static const screen_t presets_screen = {tick_presets, draw_presets};

static void add_preset(void *context, const char *name)
{
    handhold_t *game = context;
    preset_t preset = {""};
    if (!path_ends_with(name, PRESET_ENDING) || preset_count(game) == MAX_PRESETS)
        return;
    (void)snprintf(preset.name, sizeof preset.name, "%.*s",
                   (int)(strlen(name) - strlen(PRESET_ENDING)), name);
    buffer_put(&game->presets, &preset, sizeof preset);
}

static int compare_presets(const void *a, const void *b)
{
    return strcmp(((const preset_t *)a)->name, ((const preset_t *)b)->name);
}

static void open_presets(handhold_t *game)
{
    char folder[FILE_MAX_PATH];
    buffer_free(&game->presets);
    if (buffer_grow(&game->presets, sizeof(preset_t)) &&
        file_path(folder, "%s/presets", game->places.data)) {
        folder_list(folder, add_preset, game);
        qsort(game->presets.data, (size_t)preset_count(game), sizeof(preset_t), compare_presets);
    }
    game_push(game, &presets_screen);
}

static void save_tuning(handhold_t *game)
{
    char path[FILE_MAX_PATH];
    report_t report = {0};
    if (tuning_save(&game->tuning, &game->places, path, &report))
        notice_tell(&game->notice, "Saved as %s", path);
    (void)notice_check(&game->notice, &report);
    game_watch_files(game, WATCH_TUNING);
}

static bool debug_is_on(const handhold_t *game)
{
    return game->debug != NULL;
}

static bool debug_is_off(const handhold_t *game)
{
    return !game->debug;
}

static void switch_debug(handhold_t *game)
{
    debug_t *debug = game->debug ? NULL : calloc(1, sizeof *debug);
    free(game->debug);
    game->debug = debug;
    const char *const *labels = game->controls.pad.labels;
    if (debug)
        notice_tell(&game->notice, "%s freezes time",
                    labels && labels[HANDHOLD_SELECT] ? labels[HANDHOLD_SELECT] : "Select");
    game_show(game, &play_screen);
}

static const choice_t CHOICES[] = {
    {"Tuning", screen_open_tuning, NULL},
    {"Presets", open_presets, NULL},
    {"Save the tuning", save_tuning, NULL},
    {"Show the debug view", switch_debug, debug_is_off},
    {"Hide the debug view", switch_debug, debug_is_on},
    {0},
};

static void tick_workshop(handhold_t *game)
{
    choices_tick_or_back(game, CHOICES);
}

static void draw_workshop(handhold_t *game, const pen_t *pen)
{
    choices_draw(game, pen, CHOICES, "Workshop");
}

const screen_t workshop_screen = {tick_workshop, draw_workshop};
