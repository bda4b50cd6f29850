/* The scarves, each tried on by a runner. */
#include "save/chart.h"
#include "screens/list.h"
#include "screens/showcase.h"
#include "show/scarves.h"
#include "ui/print.h"

typedef struct {
    demo_t *demo;
    int stars;
} wardrobe_t;

SCREEN_STATE(wardrobe_t)

static void open_wardrobe(screens_t *screens)
{
    wardrobe_t *wardrobe = state_of(screens);
    chart_t chart;
    chart_make(&chart, screens->home, screens->session->play.loaded);
    wardrobe->stars = chart.stars;
    chart_free(&chart);
    wardrobe->demo = demo_create(screens->session);
    if (wardrobe->demo)
        wardrobe->demo->is_close_up = true;
    *screens_cursor(screens) = screens->home->settings.scarf;
}

static void close_wardrobe(void *state)
{
    demo_destroy(((wardrobe_t *)state)->demo);
}

static bool is_owned(const screens_t *screens, int scarf)
{
    return screens->home->settings.open_everything ||
           scarf < scarves_bought_by(state_of(screens)->stars);
}

static void tick_wardrobe(screens_t *screens)
{
    demo_t *demo = state_of(screens)->demo;
    screen_move_cursor(screens, SETTINGS_SCARVES);
    const int scarf = *screens_cursor(screens);
    if (demo) {
        stage_extras(demo->play.stage)->scarf = &scarf_kinds[scarf].colours;
        demo_tick(demo);
    }
    screens->changed = true;
    if (screen_cancelled(screens)) {
        screens_pop(screens);
    } else if (is_owned(screens, scarf) && screen_confirmed(screens)) {
        screens->home->settings.scarf = scarf;
        home_save_settings(screens->home);
        session_take_changes(screens->session);
    }
}

static void describe_scarf(const void *context, int index, menu_row_t *row)
{
    const screens_t *screens = context;
    (void)snprintf(row->label, sizeof row->label, "%s", scarf_kinds[index].title);
    row->marked = index == screens->home->settings.scarf;
    if (row->marked)
        (void)snprintf(row->value, sizeof row->value, "on");
    else if (!is_owned(screens, index))
        (void)snprintf(row->value, sizeof row->value, FONT_STAR "%d", scarf_kinds[index].stars);
}

static void draw_wardrobe(screens_t *screens, const pen_t *pen)
{
    const wardrobe_t *wardrobe = state_of(screens);
    const int scarf = *screens_cursor(screens), owed = scarf_kinds[scarf].stars - wardrobe->stars;
    const bool is_worn = scarf == screens->home->settings.scarf;
    char stars[MENU_TEXT_SIZE], note[MENU_TEXT_SIZE];
    (void)snprintf(stars, sizeof stars, FONT_STAR " %d", wardrobe->stars);
    if (is_worn || is_owned(screens, scarf))
        (void)snprintf(note, sizeof note,
                       is_worn ? "You are wearing this one." : "This one is yours.");
    else
        (void)snprintf(note, sizeof note, "Find %d more star%s to wear this one.", owed,
                       owed == 1 ? "" : "s");
    menu_t menu = {.title = "Scarves",
                   .corner = stars,
                   .note = note,
                   .count = SETTINGS_SCARVES,
                   .cursor = scarf,
                   .describe = describe_scarf,
                   .context = screens};
    (void)showcase_draw(pen, &menu, wardrobe->demo, 0);
    screen_draw_prompts(screens, pen, is_owned(screens, scarf) && !is_worn ? "Wear" : NULL, "Back");
}

const screen_t scarves_screen = {.tick = tick_wardrobe,
                                 .draw = draw_wardrobe,
                                 .open = open_wardrobe,
                                 .close = close_wardrobe,
                                 .hides_level = true};
