/* The title, with the loaded level's gold run playing behind it. */
#include "game/screens.h"
#include "ui/print.h"

#include <string.h>

enum {
    LOGO_SCALE = 4,
    LOGO_TOP = 26,
    ROW_HEIGHT = 15,
    ROWS_WIDTH = 88,
    MARGIN = 10,
    AFTER_RUN_TICKS = 120,
};

#define COLOUR_SCARF COLOUR(0xe83838)

void screen_open_title(handhold_t *game)
{
    play_t *play = &game->play;
    bool has_run = game_load_run(game, &game->shown, &play->course->listing, GHOST_GOLD);
    play->tuning = has_run ? game->shown.tuning : game->tuning;
    play->recording = NULL;
    play->ghost = NULL;
    play_restart(play);
    game_show(game, &title_screen);
    game->cut = true;
}

void screen_tick_backdrop(handhold_t *game)
{
    play_t *play = &game->play;
    const run_t *run = &game->shown;
    int32_t tick = (int32_t)play->sim.ticks;
    play_tick(play, tick < run->ticks ? &run->inputs[tick] : &(input_t){0});
    if (run->ticks > 0 && (tick > run->ticks + AFTER_RUN_TICKS || !run_agrees(run, &play->sim))) {
        if (tick < run->ticks)
            run_free(&game->shown);
        play_restart(play);
        game->cut = true;
    }
    game->status.changed = true;
}

static bool is_new_player(const handhold_t *game)
{
    return !game->records.last_level[0];
}

static bool has_played(const handhold_t *game)
{
    return !is_new_player(game);
}

static void play(handhold_t *game)
{
    listing_t listing;
    const char *name = is_new_player(game) ? FIRST_LEVEL : game->records.last_level;
    if (catalogue_find_listed(&listing, &game->places, name))
        game_open_level(game, &listing, PURPOSE_PLAY);
    else
        screen_open_levels(game);
}

static const choice_t CHOICES[] = {
    {"Play", play, is_new_player},        {"Continue", play, has_played},
    {"Levels", screen_open_levels, NULL}, {"Options", screen_open_options, NULL},
    {"Quit", screen_quit, NULL},          {0},
};

static void tick_title(handhold_t *game)
{
    choices_tick(game, CHOICES);
}

/* The name, outlined, over a scarf that flutters. */
static void draw_logo(const handhold_t *game, const pen_t *pen)
{
    static const char name[] = "HANDHOLD";
    int scale = int_clamp(pen->width / (print_width(pen, name) + 4), 1, LOGO_SCALE);
    int width = print_width(pen, name) * scale;
    int left = (pen->width - width) / 2;
    int under = LOGO_TOP + (FONT_CAPITAL_HEIGHT + 2) * scale;
    for (int x = 0; x < width; x += 2) {
        angle_t wave = (angle_t)x * ANGLE_DEG(3) - game->play.sim.ticks * ANGLE_DEG(7);
        int y = under + fix_mul(angle_sin(wave), 1 + 4 * x / width);
        int thickness = 7 - 5 * x / width;
        pen_fill(pen, (rect_t){left + x, y - 1, 2, thickness + 2}, COLOUR_INK);
        pen_fill(pen, (rect_t){left + x, y, 2, thickness}, COLOUR_SCARF);
    }
    /* A large pen moves in large dots, so it is placed by moving its canvas. */
    static const int8_t passes[][2] = {{-1, -1}, {1, -1}, {-1, 3}, {2, 3}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(passes) && pen->height > under && left > 0; i++) {
        pen_t moved = *pen;
        int x = (left + passes[i][0]) * pen->dot;
        int y = (LOGO_TOP + passes[i][1]) * pen->dot;
        moved.canvas.pixels = canvas_row(&pen->canvas, y) + x;
        moved.canvas.width -= x;
        moved.canvas.height -= y;
        moved = pen_enlarged(&moved, scale);
        print_flat(&moved, 0, 0, name, i + 1 < COUNT_OF(passes) ? COLOUR_INK : COLOUR_PAPER);
    }
}

static void draw_title(handhold_t *game, const pen_t *pen)
{
    draw_logo(game, pen);
    choice_list_t list;
    menu_t menu = choices_menu(game, CHOICES, &list);
    rect_t panel = {MARGIN, 0, ROWS_WIDTH, menu.count * ROW_HEIGHT + 8};
    panel.y = pen->height - MARGIN - panel.height;
    pen_panel(pen, panel);
    menu_draw_rows(pen, &menu, (rect_t){panel.x, panel.y + 6, panel.width, panel.height - 8});
}

const screen_t title_screen = {tick_title, draw_title};
