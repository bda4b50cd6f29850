/* The title, with the loaded level's gold run playing behind it. */
#include "screens/menus.h"
#include "screens/silence.h"
#include "screens/steps.h"
#include "ui/print.h"

enum {
    LOGO_SCALE = 4,
    LOGO_TOP = 26,
    ROW_HEIGHT = 15,
    ROWS_WIDTH = 88,
    MARGIN = 10,
};

#define COLOUR_SCARF COLOUR(0xe83838)

static bool is_new_player(const screens_t *screens)
{
    return !screens->home->records.last_level[0];
}

static bool has_played(const screens_t *screens)
{
    return !is_new_player(screens);
}

static void play(screens_t *screens)
{
    listing_t listing;
    const char *name = is_new_player(screens) ? FIRST_LEVEL : screens->home->records.last_level;
    if (catalogue_find_listed(&listing, &screens->home->places, name))
        screens_continue(screens, &listing);
    else
        screens_push(screens, &chart_screen);
}

static const choice_t CHOICES[] = {
    {"Play", play, is_new_player, NULL},
    {"Continue", play, has_played, NULL},
    {"Levels", NULL, NULL, &chart_screen},
    {"Daily", NULL, NULL, &seeded_screen},
    {"Options", NULL, NULL, &options_screen},
    {"Quit", screens_quit, NULL, NULL},
    {0},
};

/* A strange button before any known one means that the pad is not what the port took it for. */
static bool pad_is_in_doubt(const screens_t *screens)
{
    const controls_t *controls = &screens->controls;
    if (source_is_spare(controls->newest) && !controls->has_heard_a_known_button)
        return true;
    return controls->pad.layout_is_unsure && !screens->home->settings.bindings.layout_is_known &&
           !(controls->pad.is_keyboard && controls->has_heard_anything);
}

static void tick_title(screens_t *screens)
{
    if (silence_check(screens))
        return;
    if (pad_is_in_doubt(screens))
        screens_push(screens, &first_press_screen);
    else
        choices_tick(screens, CHOICES);
}

/* The name, outlined, over a scarf that flutters. */
static void draw_logo(const screens_t *screens, const pen_t *pen)
{
    static const char name[] = "HANDHOLD";
    int scale = int_clamp(pen->width / (print_width(pen, name) + 4), 1, LOGO_SCALE);
    int width = print_width(pen, name) * scale;
    int left = (pen->width - width) / 2;
    int under = LOGO_TOP + (FONT_CAPITAL_HEIGHT + 2) * scale;
    for (int x = 0; x < width; x += 2) {
        angle_t wave = (angle_t)x * ANGLE_DEG(3) - screens->session->play.sim.ticks * ANGLE_DEG(7);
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

static void draw_title(screens_t *screens, const pen_t *pen)
{
    draw_logo(screens, pen);
    choice_list_t list;
    menu_t menu = choices_menu(screens, CHOICES, &list);
    rect_t panel = {MARGIN, 0, ROWS_WIDTH, menu.count * ROW_HEIGHT + 8};
    panel.y = pen->height - MARGIN - panel.height;
    pen_panel(pen, panel);
    menu_draw_rows(pen, &menu, (rect_t){panel.x, panel.y + 6, panel.width, panel.height - 8});
}

const screen_t title_screen = {.tick = tick_title, .draw = draw_title};
